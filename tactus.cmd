@echo off
rem Runs Tactus from this checkout, from any folder. It builds first if the sources have changed.
rem JAVA_HOME picks the JDK, and JAVA_OPTS adds JVM options.
setlocal
set "TACTUS_JAVA=java"
if defined JAVA_HOME set "TACTUS_JAVA=%JAVA_HOME%\bin\java"
set "TACTUS_MODULE=scenarios"
if "%~1"=="perf" set "TACTUS_MODULE=perf"
if "%~1"=="bench" set "TACTUS_MODULE=perf"
if "%~1"=="validate" set "TACTUS_MODULE=perf"
set "TACTUS_ROOT=%~dp0."
set "TACTUS_JAR="
for /f "usebackq delims=" %%j in (`call "%%TACTUS_JAVA%%" "%%TACTUS_ROOT%%\config\launcher\Build.java" "%%TACTUS_ROOT%%" %TACTUS_MODULE%`) do set "TACTUS_JAR=%%j"
if not defined TACTUS_JAR exit /b 1
"%TACTUS_JAVA%" -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow %JAVA_OPTS% -jar "%TACTUS_ROOT%\target\launcher\%TACTUS_JAR%" %*
exit /b %ERRORLEVEL%
