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

  <artifactId>wasm</artifactId>
  <description>The engine: the rules, compiled to WebAssembly for browsers</description>

  <properties>
    <!-- Pinned: the shims lean on the insides of TeaVM, Jackson and MessagePack. -->
    <teavm.version>0.16.0</teavm.version>
    <engine.phase>prepare-package</engine.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>presentation</artifactId>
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
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- The bridge to JavaScript needs eval. Without it, code that would use it fails to compile. -->
        <exclusion>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-jso-impl</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Only so that it is built before the engine that holds it. -->
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>gallery</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>engine</id>
            <phase>${engine.phase}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>@${project.basedir}/compiler.args</argument>
                <argument>-classpath</argument>
                <classpath />
                <argument>dev.cellwar.wasm.compiler.EngineCompiler</argument>
                <argument>${project.build.outputDirectory}/engine</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tells the script `build` the compiler's class path. -->
    <profile>
      <id>compiler</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>compile</includeScope>
                  <outputFile>${project.build.directory}/compiler.classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The server's tests in Chromium use the engine, and a second one with the gallery in it. -->
    <profile>
      <id>browser</id>
      <properties>
        <engine.phase>test</engine.phase>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>gallery-engine</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>compile</classpathScope>
                  <arguments>
                    <argument>@${project.basedir}/compiler.args</argument>
                    <argument>-classpath</argument>
                    <classpath />
                    <argument>dev.cellwar.wasm.compiler.EngineCompiler</argument>
                    <argument>${project.build.directory}/gallery-engine</argument>
                    <argument>${project.basedir}/../gallery/target/classes</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
