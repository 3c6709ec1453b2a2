<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tactus</groupId>
    <artifactId>tactus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tactus-cluster</artifactId>
  <description>Runs batches on Apache Spark.</description>

  <properties>
    <tactus.module>dev.tactus.cluster</tactus.module>
    <tactus.runnableJar>tactus-cluster.jar</tactus.runnableJar>
    <tactus.mainClass>dev.tactus.cluster.internal.cli.SparkBatch</tactus.mainClass>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tactus</groupId>
      <artifactId>tactus-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- Spark's own jars come first on the class path, and a distribution has other versions of these. -->
          <relocations>
            <relocation>
              <pattern>org.snakeyaml.engine</pattern>
              <shadedPattern>dev.tactus.cluster.internal.yaml</shadedPattern>
            </relocation>
            <relocation>
              <pattern>com.fasterxml.jackson</pattern>
              <shadedPattern>dev.tactus.cluster.internal.json</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>

      <!-- The test needs the packaged jar, and a Spark home that is made of Spark's artifacts alone. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <skip>${skipTests}</skip>
              <excludeGroupIds>dev.tactus,dev.dominion,org.agrona,org.joml,org.snakeyaml,de.siegmar,info.picocli</excludeGroupIds>
              <includeScope>compile</includeScope>
              <prependGroupId>true</prependGroupId>
              <silent>true</silent>
              <outputDirectory>${project.build.directory}/spark/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
