<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outside" tilewidth="16" tileheight="16" tilecount="32" columns="32">
 <image source="outside.png" width="512" height="16"></image>
 <tile id="0">
  <properties>
   <property name="art" value="x"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
</tileset>
