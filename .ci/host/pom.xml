<?xml version="1.0" encoding="UTF-8"?>
<!-- Somebody else's project, whose BOM decides the versions. .ci/outside builds it under several. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>host</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>${bom.group}</groupId>
        <artifactId>${bom.name}</artifactId>
        <version>${bom.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-cellwar</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-tactics</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-durak</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-seabattle</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>rules-cubes</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>cellwar-testkit</artifactId>
      <version>${cellwar.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>
