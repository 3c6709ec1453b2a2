<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.tactus</groupId>
  <artifactId>tactus-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Tactus</name>
  <description>A deterministic entity-component-system simulation framework.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>ecs</module>
    <module>components</module>
    <module>systems</module>
    <module>net</module>
    <module>scenarios/formats</module>
    <module>scenarios/definition</module>
    <module>scenarios/experiments</module>
    <module>scenarios/viewer</module>
    <module>scenarios/library</module>
    <module>scenarios/cli</module>
    <module>scenarios</module>
    <module>perf</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <tactus.excludedTags>full,soak</tactus.excludedTags>
    <checkstyle.skip>true</checkstyle.skip>
    <spotless.check.skip>true</spotless.check.skip>
    <!-- javac stops at the first class with a warning. -Dtactus.onWarning=-g lists them all. -->
    <tactus.onWarning>-Werror</tactus.onWarning>
    <dominion.version>0.9.0</dominion.version>
    <jmh.version>1.37</jmh.version>
    <netty.version>4.2.21.Final</netty.version>
    <!-- Which of QUIC's native libraries is bundled. A profile picks it on other systems. -->
    <tactus.platform>linux-x86_64</tactus.platform>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.joml</groupId>
        <artifactId>joml</artifactId>
        <version>1.10.8</version>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Otherwise the JVM generates classes for each concatenation, which slows every start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <!-- Two modules are tested at once, so no core is free for a concurrent collector, or for optimising code that is hot only briefly. -->
            <argLine>-XX:+UseParallelGC -XX:Tier4InvocationThreshold=30000 -XX:Tier4MinInvocationThreshold=3000 -XX:Tier4CompileThreshold=60000</argLine>
            <excludedGroups>${tactus.excludedTags}</excludedGroups>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <systemPropertyVariables>
              <!-- Tests run in their module's folder, and -Dtactus.data is relative to this one. -->
              <tactus.startFolder>${session.executionRootDirectory}</tactus.startFolder>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
              <manifestEntries>
                <!-- JOML's module descriptor rules out a module-info.java under -Werror. -->
                <Automatic-Module-Name>${tactus.module}</Automatic-Module-Name>
              </manifestEntries>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <outputFile>${project.build.directory}/${tactus.runnableJar}</outputFile>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>**/module-info.class</exclude>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                    </excludes>
                  </filter>
                  <!-- The five jars differ only in their libraries, so the rest is taken from one. -->
                  <filter>
                    <artifact>io.netty:netty-codec-native-quic:jar:*-aarch_64</artifact>
                    <includes><include>META-INF/native/*</include></includes>
                  </filter>
                  <filter>
                    <artifact>io.netty:netty-codec-native-quic:jar:osx-x86_64</artifact>
                    <includes><include>META-INF/native/*</include></includes>
                  </filter>
                  <filter>
                    <artifact>io.netty:netty-codec-native-quic:jar:windows-x86_64</artifact>
                    <includes><include>META-INF/native/*</include></includes>
                  </filter>
                </filters>
                <transformers>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/io.netty.versions.properties</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                    <mainClass>${tactus.mainClass}</mainClass>
                    <manifestEntries>
                      <Implementation-Version>${project.version}</Implementation-Version>
                      <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                    </manifestEntries>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE.txt</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/NOTICE</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/NOTICE.txt</resource>
                  </transformer>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>linux-aarch_64</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><tactus.platform>linux-aarch_64</tactus.platform></properties>
    </profile>
    <profile>
      <id>osx-aarch_64</id>
      <activation><os><family>mac</family><arch>aarch64</arch></os></activation>
      <properties><tactus.platform>osx-aarch_64</tactus.platform></properties>
    </profile>
    <profile>
      <id>osx-x86_64</id>
      <activation><os><family>mac</family><arch>x86_64</arch></os></activation>
      <properties><tactus.platform>osx-x86_64</tactus.platform></properties>
    </profile>
    <profile>
      <id>windows-x86_64</id>
      <activation><os><family>windows</family></os></activation>
      <properties><tactus.platform>windows-x86_64</tactus.platform></properties>
    </profile>
    <!-- Adds the linters and the slow tests: child processes, many seeds, the stated limits. Also checks the examples. -->
    <profile>
      <id>full</id>
      <properties>
        <tactus.excludedTags>soak</tactus.excludedTags>
        <checkstyle.skip>false</checkstyle.skip>
        <spotless.check.skip>false</spotless.check.skip>
      </properties>
      <modules>
        <module>config</module>
      </modules>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <!-- Columns store an enum as its ordinal, so that one check is off. -->
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.tactus,example,launcher -Xep:EnumOrdinal:OFF -XepExcludedPaths:.*/generated-sources/.* -XepOpt:NullAway:UnannotatedSubPackages=.*jmh_generated</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Every test, also those that repeat a smaller one at a size that takes minutes. -->
    <profile>
      <id>soak</id>
      <properties>
        <tactus.excludedTags/>
      </properties>
    </profile>

    <!-- Batches on Apache Spark. Nothing else downloads it. -->
    <profile>
      <id>cluster</id>
      <modules>
        <module>cluster</module>
      </modules>
    </profile>

    <!-- The launcher builds apart, so that its unchecked classes never pass for checked ones. -->
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>tactus.launcher</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target/launcher</directory>
      </build>
    </profile>

    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!tactus.launcher</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing,-serial</arg>
                    <arg>${tactus.onWarning}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <executions>
              <execution>
                <phase>install</phase>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <legacyMode>true</legacyMode>
              <!-- Each run is too short to gain from the optimising JIT. -->
              <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
              <detectOfflineLinks>false</detectOfflineLinks>
              <excludePackageNames>*.internal.*</excludePackageNames>
            </configuration>
            <executions>
              <execution>
                <phase>install</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <!-- Sources and Javadoc are packed only to be installed, so the install has to come after them. -->
          <plugin>
            <artifactId>maven-install-plugin</artifactId>
            <version>3.1.4</version>
            <executions>
              <execution>
                <id>default-install</id>
                <phase>none</phase>
              </execution>
              <execution>
                <id>install-with-attachments</id>
                <goals>
                  <goal>install</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <configuration>
              <configLocation>${maven.multiModuleProjectDirectory}/config/checkstyle.xml</configLocation>
              <sourceDirectories>${project.build.sourceDirectory}</sourceDirectories>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
