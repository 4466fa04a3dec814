<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cellwar</groupId>
    <artifactId>cellwar-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>rules-durak</artifactId>
  <description>Durak, the card game</description>

  <dependencies>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>cellwar-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.cellwar</groupId>
      <artifactId>cellwar-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
