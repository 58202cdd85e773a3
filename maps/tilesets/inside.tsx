<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="inside" tilewidth="16" tileheight="16" tilecount="384" columns="32">
 <image source="inside.png" width="512" height="192"></image>
 <tile id="0">
  <properties>
   <property name="art" value="cap"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="art" value="shade"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="art" value="floor/oak"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="art" value="floor/pine"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="art" value="floor/walnut"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="art" value="floor/parquet"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="art" value="floor/tile"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="art" value="floor/checker"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="art" value="floor/terracotta"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="art" value="floor/flagstone"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="art" value="floor/carpet-blue"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="art" value="floor/carpet-rose"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="art" value="floor/carpet-green"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="art" value="wall/cream"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="art" value="wall/sage"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="art" value="wall/sky"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="art" value="wall/rose"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="art" value="wall/ochre"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="art" value="wall/plum"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="art" value="wall/panel"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="art" value="wall/tile"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="art" value="wall/kitchen"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="art" value="rug/red"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="art" value="rug/blue"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="art" value="painting/hills"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="art" value="rug/teal"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="art" value="big-rug/red"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="art" value="big-rug/teal"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="art" value="mat/teal"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="art" value="mat/rose"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
   <property name="place" value="centre"></property>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="art" value="painting/boat"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="art" value="pane/red"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="pane/red 0,0"></property>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="kind" value="pane/red 1,0"></property>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="kind" value="pane/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="kind" value="pane/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="art" value="pane/teal"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="pane/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="kind" value="pane/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="kind" value="pane/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="kind" value="pane/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="art" value="pane/gold"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="pane/gold 0,0"></property>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="kind" value="pane/gold 1,0"></property>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="art" value="painting/portrait"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="kind" value="pane/gold 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="kind" value="pane/gold 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="art" value="poster/plum"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="kind" value="pane/red 0,1"></property>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="kind" value="pane/red 1,1"></property>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="kind" value="pane/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="kind" value="pane/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="art" value="poster/blue"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="art" value="wall-shelf"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="art" value="wall-clock"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="art" value="towel"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="art" value="pans"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="art" value="dartboard"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="art" value="chart"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="art" value="sconce"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="art" value="jamb"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="kind" value="pane/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="kind" value="pane/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="kind" value="pane/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="kind" value="pane/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="kind" value="pane/gold 0,1"></property>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="kind" value="pane/gold 1,1"></property>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="kind" value="pane/gold 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="kind" value="pane/gold 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="art" value="runner"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="4"></property>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="art" value="stage"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="art" value="doorframe"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="light" type="int" value="40"></property>
  </properties>
 </tile>
</tileset>
