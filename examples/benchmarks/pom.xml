<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cellwar</groupId>
    <artifactId>cellwar-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>benchmarks</artifactId>
  <description>Speed and memory, as shares of a bare loop</description>

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-cellwar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-tactics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-durak</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-seabattle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-cubes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>lab</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>gallery</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>new-game</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <outputFile>${project.build.directory}/benchmarks.jar</outputFile>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.cellwar.benchmarks.Benchmarks</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
