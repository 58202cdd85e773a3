<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="80" tileheight="90" tilecount="184" columns="0">
 <tile id="0">
  <properties>
   <property name="art" value="bed/red"></property>
   <property name="variant" value="bed/red"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="wall"></property>
  </properties>
  <image source="things/bed-red.png" width="16" height="38"></image>
 </tile>
 <tile id="1">
  <properties>
   <property name="art" value="bed/blue"></property>
   <property name="variant" value="bed/blue"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="wall"></property>
  </properties>
  <image source="things/bed-blue.png" width="16" height="38"></image>
 </tile>
 <tile id="2">
  <properties>
   <property name="art" value="bed/teal"></property>
   <property name="variant" value="bed/teal"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="wall"></property>
  </properties>
  <image source="things/bed-teal.png" width="16" height="38"></image>
 </tile>
 <tile id="3">
  <properties>
   <property name="art" value="bed/plum"></property>
   <property name="variant" value="bed/plum"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="wall"></property>
  </properties>
  <image source="things/bed-plum.png" width="16" height="38"></image>
 </tile>
 <tile id="4">
  <properties>
   <property name="art" value="bed/gold"></property>
   <property name="variant" value="bed/gold"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="wall"></property>
  </properties>
  <image source="things/bed-gold.png" width="16" height="38"></image>
 </tile>
 <tile id="5">
  <properties>
   <property name="art" value="double-bed/rose"></property>
   <property name="variant" value="double-bed/rose"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
  </properties>
  <image source="things/double-bed-rose.png" width="32" height="38"></image>
 </tile>
 <tile id="6">
  <properties>
   <property name="art" value="double-bed/blue"></property>
   <property name="variant" value="double-bed/blue"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
  </properties>
  <image source="things/double-bed-blue.png" width="32" height="38"></image>
 </tile>
 <tile id="7">
  <properties>
   <property name="art" value="double-bed/sage"></property>
   <property name="variant" value="double-bed/sage"></property>
   <property name="kind" value="bed"></property>
   <property name="pose" value="lie"></property>
   <property name="footprint" type="int" value="2"></property>
  </properties>
  <image source="things/double-bed-sage.png" width="32" height="38"></image>
 </tile>
 <tile id="8">
  <properties>
   <property name="art" value="closet/wood"></property>
   <property name="variant" value="closet/wood"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-wood.png" width="16" height="36"></image>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="closet/wood"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-wood-on.png" width="16" height="36"></image>
 </tile>
 <tile id="10">
  <properties>
   <property name="art" value="closet/dark"></property>
   <property name="variant" value="closet/dark"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-dark.png" width="16" height="36"></image>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="closet/dark"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-dark-on.png" width="16" height="36"></image>
 </tile>
 <tile id="12">
  <properties>
   <property name="art" value="closet/sage"></property>
   <property name="variant" value="closet/sage"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-sage.png" width="16" height="36"></image>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="closet/sage"></property>
   <property name="kind" value="closet"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/closet-sage-on.png" width="16" height="36"></image>
 </tile>
 <tile id="14">
  <properties>
   <property name="art" value="desk/writing"></property>
   <property name="variant" value="desk/writing"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/desk-writing.png" width="32" height="28"></image>
 </tile>
 <tile id="15">
  <properties>
   <property name="art" value="desk/reading"></property>
   <property name="variant" value="desk/reading"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/desk-reading.png" width="32" height="28"></image>
 </tile>
 <tile id="16">
  <properties>
   <property name="art" value="desk-chair"></property>
   <property name="variant" value="desk-chair"></property>
   <property name="kind" value="desk"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/desk-chair.png" width="16" height="16"></image>
 </tile>
 <tile id="17">
  <properties>
   <property name="art" value="computer-desk"></property>
   <property name="variant" value="computer-desk"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/computer-desk.png" width="32" height="34"></image>
 </tile>
 <tile id="18">
  <properties>
   <property name="art" value="computer-chair"></property>
   <property name="variant" value="computer-chair"></property>
   <property name="kind" value="computer"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/computer-chair.png" width="16" height="48"></image>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="computer-chair"></property>
   <property name="kind" value="computer"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/computer-chair-on.png" width="16" height="48"></image>
  <animation>
   <frame tileid="19" duration="260"></frame>
   <frame tileid="20" duration="260"></frame>
  </animation>
 </tile>
 <tile id="20">
  <image source="things/computer-chair-on-2.png" width="16" height="48"></image>
 </tile>
 <tile id="21">
  <properties>
   <property name="art" value="chair-right"></property>
   <property name="variant" value="chair-right"></property>
   <property name="kind" value="table"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="right"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/chair-right.png" width="16" height="22"></image>
 </tile>
 <tile id="22">
  <properties>
   <property name="art" value="chair-left"></property>
   <property name="variant" value="chair-left"></property>
   <property name="kind" value="table"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="left"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/chair-left.png" width="16" height="22"></image>
 </tile>
 <tile id="23">
  <properties>
   <property name="art" value="round-table"></property>
   <property name="variant" value="round-table"></property>
   <property name="place" value="centre"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/round-table.png" width="16" height="24"></image>
 </tile>
 <tile id="24">
  <properties>
   <property name="art" value="long-table"></property>
   <property name="variant" value="long-table"></property>
   <property name="place" value="centre"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/long-table.png" width="32" height="24"></image>
 </tile>
 <tile id="25">
  <properties>
   <property name="art" value="square-table"></property>
   <property name="variant" value="square-table"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
  <image source="things/square-table.png" width="32" height="34"></image>
 </tile>
 <tile id="26">
  <properties>
   <property name="art" value="shelf"></property>
   <property name="variant" value="shelf"></property>
   <property name="kind" value="shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shelf.png" width="16" height="34"></image>
 </tile>
 <tile id="27">
  <properties>
   <property name="art" value="bookshelf"></property>
   <property name="variant" value="bookshelf"></property>
   <property name="kind" value="bookshelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bookshelf.png" width="32" height="36"></image>
 </tile>
 <tile id="28">
  <properties>
   <property name="art" value="sofa/red"></property>
   <property name="variant" value="sofa/red"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sofa-red.png" width="32" height="26"></image>
 </tile>
 <tile id="29">
  <properties>
   <property name="art" value="sofa/teal"></property>
   <property name="variant" value="sofa/teal"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sofa-teal.png" width="32" height="26"></image>
 </tile>
 <tile id="30">
  <properties>
   <property name="art" value="sofa/gold"></property>
   <property name="variant" value="sofa/gold"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sofa-gold.png" width="32" height="26"></image>
 </tile>
 <tile id="31">
  <properties>
   <property name="art" value="sofa/blue"></property>
   <property name="variant" value="sofa/blue"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sofa-blue.png" width="32" height="26"></image>
 </tile>
 <tile id="32">
  <properties>
   <property name="art" value="refrigerator"></property>
   <property name="variant" value="refrigerator"></property>
   <property name="kind" value="refrigerator"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/refrigerator.png" width="16" height="34"></image>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="refrigerator"></property>
   <property name="kind" value="refrigerator"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/refrigerator-on.png" width="16" height="34"></image>
 </tile>
 <tile id="34">
  <properties>
   <property name="art" value="stove"></property>
   <property name="variant" value="stove"></property>
   <property name="kind" value="stove"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stove.png" width="16" height="34"></image>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="stove"></property>
   <property name="kind" value="stove"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stove-on.png" width="16" height="34"></image>
  <animation>
   <frame tileid="35" duration="260"></frame>
   <frame tileid="36" duration="260"></frame>
  </animation>
 </tile>
 <tile id="36">
  <image source="things/stove-on-2.png" width="16" height="34"></image>
 </tile>
 <tile id="37">
  <properties>
   <property name="art" value="kitchen-sink"></property>
   <property name="variant" value="kitchen-sink"></property>
   <property name="kind" value="kitchen sink"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/kitchen-sink.png" width="16" height="26"></image>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="kitchen-sink"></property>
   <property name="kind" value="kitchen sink"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/kitchen-sink-on.png" width="16" height="26"></image>
  <animation>
   <frame tileid="38" duration="260"></frame>
   <frame tileid="39" duration="260"></frame>
  </animation>
 </tile>
 <tile id="39">
  <image source="things/kitchen-sink-on-2.png" width="16" height="26"></image>
 </tile>
 <tile id="40">
  <properties>
   <property name="art" value="worktop/bread"></property>
   <property name="variant" value="worktop/bread"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/worktop-bread.png" width="16" height="26"></image>
 </tile>
 <tile id="41">
  <properties>
   <property name="art" value="worktop/jars"></property>
   <property name="variant" value="worktop/jars"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/worktop-jars.png" width="16" height="26"></image>
 </tile>
 <tile id="42">
  <properties>
   <property name="art" value="toaster"></property>
   <property name="variant" value="toaster"></property>
   <property name="kind" value="toaster"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/toaster.png" width="16" height="26"></image>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="toaster"></property>
   <property name="kind" value="toaster"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/toaster-on.png" width="16" height="26"></image>
 </tile>
 <tile id="44">
  <properties>
   <property name="art" value="coffee-machine"></property>
   <property name="variant" value="coffee-machine"></property>
   <property name="kind" value="coffee machine"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/coffee-machine.png" width="16" height="32"></image>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="coffee-machine"></property>
   <property name="kind" value="coffee machine"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/coffee-machine-on.png" width="16" height="32"></image>
  <animation>
   <frame tileid="45" duration="260"></frame>
   <frame tileid="46" duration="260"></frame>
  </animation>
 </tile>
 <tile id="46">
  <image source="things/coffee-machine-on-2.png" width="16" height="32"></image>
 </tile>
 <tile id="47">
  <properties>
   <property name="art" value="shower"></property>
   <property name="variant" value="shower"></property>
   <property name="kind" value="shower"></property>
   <property name="pose" value="stand"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shower.png" width="16" height="40"></image>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="shower"></property>
   <property name="kind" value="shower"></property>
   <property name="pose" value="stand"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shower-on.png" width="16" height="40"></image>
  <animation>
   <frame tileid="48" duration="260"></frame>
   <frame tileid="49" duration="260"></frame>
  </animation>
 </tile>
 <tile id="49">
  <image source="things/shower-on-2.png" width="16" height="40"></image>
 </tile>
 <tile id="50">
  <properties>
   <property name="art" value="bathroom-sink"></property>
   <property name="variant" value="bathroom-sink"></property>
   <property name="kind" value="bathroom sink"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bathroom-sink.png" width="16" height="38"></image>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="bathroom-sink"></property>
   <property name="kind" value="bathroom sink"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bathroom-sink-on.png" width="16" height="38"></image>
  <animation>
   <frame tileid="51" duration="260"></frame>
   <frame tileid="52" duration="260"></frame>
  </animation>
 </tile>
 <tile id="52">
  <image source="things/bathroom-sink-on-2.png" width="16" height="38"></image>
 </tile>
 <tile id="53">
  <properties>
   <property name="art" value="toilet"></property>
   <property name="variant" value="toilet"></property>
   <property name="kind" value="toilet"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/toilet.png" width="16" height="26"></image>
 </tile>
 <tile id="54">
  <properties>
   <property name="art" value="hearth"></property>
   <property name="variant" value="hearth"></property>
   <property name="place" value="wall"></property>
   <property name="light" type="int" value="48"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/hearth.png" width="32" height="42"></image>
  <animation>
   <frame tileid="54" duration="260"></frame>
   <frame tileid="55" duration="260"></frame>
  </animation>
 </tile>
 <tile id="55">
  <image source="things/hearth-2.png" width="32" height="42"></image>
 </tile>
 <tile id="56">
  <properties>
   <property name="art" value="television"></property>
   <property name="variant" value="television"></property>
   <property name="kind" value="television"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/television.png" width="32" height="30"></image>
 </tile>
 <tile id="57">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="television"></property>
   <property name="kind" value="television"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/television-on.png" width="32" height="30"></image>
  <animation>
   <frame tileid="57" duration="260"></frame>
   <frame tileid="58" duration="260"></frame>
  </animation>
 </tile>
 <tile id="58">
  <image source="things/television-on-2.png" width="32" height="30"></image>
 </tile>
 <tile id="59">
  <properties>
   <property name="art" value="game-console"></property>
   <property name="variant" value="game-console"></property>
   <property name="kind" value="game console"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/game-console.png" width="16" height="30"></image>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="game-console"></property>
   <property name="kind" value="game console"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/game-console-on.png" width="16" height="30"></image>
  <animation>
   <frame tileid="60" duration="260"></frame>
   <frame tileid="61" duration="260"></frame>
  </animation>
 </tile>
 <tile id="61">
  <image source="things/game-console-on-2.png" width="16" height="30"></image>
 </tile>
 <tile id="62">
  <properties>
   <property name="art" value="easel"></property>
   <property name="variant" value="easel"></property>
   <property name="kind" value="easel"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/easel.png" width="16" height="32"></image>
 </tile>
 <tile id="63">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="easel"></property>
   <property name="kind" value="easel"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/easel-on.png" width="16" height="32"></image>
 </tile>
 <tile id="64">
  <properties>
   <property name="art" value="guitar"></property>
   <property name="variant" value="guitar"></property>
   <property name="kind" value="guitar"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/guitar.png" width="16" height="30"></image>
 </tile>
 <tile id="65">
  <properties>
   <property name="art" value="piano"></property>
   <property name="variant" value="piano"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/piano.png" width="32" height="32"></image>
 </tile>
 <tile id="66">
  <properties>
   <property name="art" value="piano-stool"></property>
   <property name="variant" value="piano-stool"></property>
   <property name="kind" value="piano"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/piano-stool.png" width="16" height="16"></image>
 </tile>
 <tile id="67">
  <properties>
   <property name="art" value="harp"></property>
   <property name="variant" value="harp"></property>
   <property name="kind" value="harp"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/harp.png" width="16" height="32"></image>
 </tile>
 <tile id="68">
  <properties>
   <property name="art" value="weights"></property>
   <property name="variant" value="weights"></property>
   <property name="kind" value="weights"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/weights.png" width="32" height="20"></image>
 </tile>
 <tile id="69">
  <properties>
   <property name="art" value="pool-table"></property>
   <property name="variant" value="pool-table"></property>
   <property name="kind" value="pool table"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
  <image source="things/pool-table.png" width="48" height="34"></image>
 </tile>
 <tile id="70">
  <properties>
   <property name="art" value="plant/fern"></property>
   <property name="variant" value="plant/fern"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/plant-fern.png" width="16" height="28"></image>
 </tile>
 <tile id="71">
  <properties>
   <property name="art" value="plant/palm"></property>
   <property name="variant" value="plant/palm"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/plant-palm.png" width="16" height="32"></image>
 </tile>
 <tile id="72">
  <properties>
   <property name="art" value="floor-lamp"></property>
   <property name="variant" value="floor-lamp"></property>
   <property name="light" type="int" value="44"></property>
   <property name="kind" value="floor lamp"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/floor-lamp.png" width="16" height="34"></image>
 </tile>
 <tile id="73">
  <properties>
   <property name="look" value="lit"></property>
   <property name="variant" value="floor-lamp"></property>
   <property name="light" type="int" value="44"></property>
   <property name="kind" value="floor lamp"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/floor-lamp-lit.png" width="16" height="34"></image>
 </tile>
 <tile id="74">
  <properties>
   <property name="art" value="books"></property>
   <property name="variant" value="books"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/books.png" width="16" height="16"></image>
 </tile>
 <tile id="75">
  <properties>
   <property name="art" value="basket"></property>
   <property name="variant" value="basket"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/basket.png" width="16" height="16"></image>
 </tile>
 <tile id="76">
  <properties>
   <property name="art" value="crate/red"></property>
   <property name="variant" value="crate/red"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/crate-red.png" width="16" height="18"></image>
 </tile>
 <tile id="77">
  <properties>
   <property name="art" value="crate/leaf"></property>
   <property name="variant" value="crate/leaf"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/crate-leaf.png" width="16" height="18"></image>
 </tile>
 <tile id="78">
  <properties>
   <property name="art" value="crate/gold"></property>
   <property name="variant" value="crate/gold"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/crate-gold.png" width="16" height="18"></image>
 </tile>
 <tile id="79">
  <properties>
   <property name="art" value="sack"></property>
   <property name="variant" value="sack"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sack.png" width="16" height="16"></image>
 </tile>
 <tile id="80">
  <properties>
   <property name="art" value="barrel"></property>
   <property name="variant" value="barrel"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/barrel.png" width="16" height="22"></image>
 </tile>
 <tile id="81">
  <properties>
   <property name="art" value="armchair/red"></property>
   <property name="variant" value="armchair/red"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/armchair-red.png" width="16" height="26"></image>
 </tile>
 <tile id="82">
  <properties>
   <property name="art" value="armchair/teal"></property>
   <property name="variant" value="armchair/teal"></property>
   <property name="kind" value="sofa"></property>
   <property name="pose" value="sit"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/armchair-teal.png" width="16" height="26"></image>
 </tile>
 <tile id="83">
  <properties>
   <property name="art" value="side-table/lamp"></property>
   <property name="variant" value="side-table/lamp"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/side-table-lamp.png" width="16" height="26"></image>
 </tile>
 <tile id="84">
  <properties>
   <property name="art" value="side-table/flowers"></property>
   <property name="variant" value="side-table/flowers"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/side-table-flowers.png" width="16" height="26"></image>
 </tile>
 <tile id="85">
  <properties>
   <property name="art" value="dresser"></property>
   <property name="variant" value="dresser"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/dresser.png" width="16" height="28"></image>
 </tile>
 <tile id="86">
  <properties>
   <property name="art" value="tree/oak"></property>
   <property name="variant" value="tree/oak"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tree-oak.png" width="48" height="64"></image>
 </tile>
 <tile id="87">
  <properties>
   <property name="art" value="tree/linden"></property>
   <property name="variant" value="tree/linden"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tree-linden.png" width="48" height="66"></image>
 </tile>
 <tile id="88">
  <properties>
   <property name="art" value="great-tree"></property>
   <property name="variant" value="great-tree"></property>
   <property name="inset" type="int" value="32"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/great-tree.png" width="80" height="90"></image>
 </tile>
 <tile id="89">
  <properties>
   <property name="art" value="blossom-tree/cherry"></property>
   <property name="variant" value="blossom-tree/cherry"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/blossom-tree-cherry.png" width="48" height="60"></image>
 </tile>
 <tile id="90">
  <properties>
   <property name="art" value="blossom-tree/maple"></property>
   <property name="variant" value="blossom-tree/maple"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/blossom-tree-maple.png" width="48" height="60"></image>
 </tile>
 <tile id="91">
  <properties>
   <property name="art" value="blossom-tree/amber"></property>
   <property name="variant" value="blossom-tree/amber"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/blossom-tree-amber.png" width="48" height="60"></image>
 </tile>
 <tile id="92">
  <properties>
   <property name="art" value="fruit-tree"></property>
   <property name="variant" value="fruit-tree"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/fruit-tree.png" width="48" height="54"></image>
 </tile>
 <tile id="93">
  <properties>
   <property name="art" value="conifer/tall"></property>
   <property name="variant" value="conifer/tall"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/conifer-tall.png" width="48" height="70"></image>
 </tile>
 <tile id="94">
  <properties>
   <property name="art" value="conifer/young"></property>
   <property name="variant" value="conifer/young"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/conifer-young.png" width="48" height="52"></image>
 </tile>
 <tile id="95">
  <properties>
   <property name="art" value="bush/leaf"></property>
   <property name="variant" value="bush/leaf"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-leaf.png" width="16" height="18"></image>
 </tile>
 <tile id="96">
  <properties>
   <property name="art" value="bush/pine"></property>
   <property name="variant" value="bush/pine"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-pine.png" width="16" height="18"></image>
 </tile>
 <tile id="97">
  <properties>
   <property name="art" value="bush/rose"></property>
   <property name="variant" value="bush/rose"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-rose.png" width="16" height="18"></image>
 </tile>
 <tile id="98">
  <properties>
   <property name="art" value="bush/white"></property>
   <property name="variant" value="bush/white"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-white.png" width="16" height="18"></image>
 </tile>
 <tile id="99">
  <properties>
   <property name="art" value="bush/gold"></property>
   <property name="variant" value="bush/gold"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-gold.png" width="16" height="18"></image>
 </tile>
 <tile id="100">
  <properties>
   <property name="art" value="bush/blue"></property>
   <property name="variant" value="bush/blue"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bush-blue.png" width="16" height="18"></image>
 </tile>
 <tile id="101">
  <properties>
   <property name="art" value="shrub/leaf"></property>
   <property name="variant" value="shrub/leaf"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shrub-leaf.png" width="32" height="26"></image>
 </tile>
 <tile id="102">
  <properties>
   <property name="art" value="shrub/pine"></property>
   <property name="variant" value="shrub/pine"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shrub-pine.png" width="32" height="26"></image>
 </tile>
 <tile id="103">
  <properties>
   <property name="art" value="shrub/rose"></property>
   <property name="variant" value="shrub/rose"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shrub-rose.png" width="32" height="26"></image>
 </tile>
 <tile id="104">
  <properties>
   <property name="art" value="shrub/plum"></property>
   <property name="variant" value="shrub/plum"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/shrub-plum.png" width="32" height="26"></image>
 </tile>
 <tile id="105">
  <properties>
   <property name="art" value="rock"></property>
   <property name="variant" value="rock"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/rock.png" width="16" height="16"></image>
 </tile>
 <tile id="106">
  <properties>
   <property name="art" value="stump"></property>
   <property name="variant" value="stump"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stump.png" width="16" height="16"></image>
 </tile>
 <tile id="107">
  <properties>
   <property name="art" value="log"></property>
   <property name="variant" value="log"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/log.png" width="32" height="16"></image>
 </tile>
 <tile id="108">
  <properties>
   <property name="art" value="mushrooms"></property>
   <property name="variant" value="mushrooms"></property>
   <property name="footprint" type="int" value="0"></property>
  </properties>
  <image source="things/mushrooms.png" width="16" height="16"></image>
 </tile>
 <tile id="109">
  <properties>
   <property name="art" value="lupins/plum"></property>
   <property name="variant" value="lupins/plum"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/lupins-plum.png" width="16" height="24"></image>
 </tile>
 <tile id="110">
  <properties>
   <property name="art" value="lupins/blue"></property>
   <property name="variant" value="lupins/blue"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/lupins-blue.png" width="16" height="24"></image>
 </tile>
 <tile id="111">
  <properties>
   <property name="art" value="lupins/rose"></property>
   <property name="variant" value="lupins/rose"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/lupins-rose.png" width="16" height="24"></image>
 </tile>
 <tile id="112">
  <properties>
   <property name="art" value="tulips/red"></property>
   <property name="variant" value="tulips/red"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tulips-red.png" width="16" height="18"></image>
 </tile>
 <tile id="113">
  <properties>
   <property name="art" value="tulips/gold"></property>
   <property name="variant" value="tulips/gold"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tulips-gold.png" width="16" height="18"></image>
 </tile>
 <tile id="114">
  <properties>
   <property name="art" value="tulips/rose"></property>
   <property name="variant" value="tulips/rose"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tulips-rose.png" width="16" height="18"></image>
 </tile>
 <tile id="115">
  <properties>
   <property name="art" value="reeds"></property>
   <property name="variant" value="reeds"></property>
   <property name="footprint" type="int" value="0"></property>
  </properties>
  <image source="things/reeds.png" width="16" height="24"></image>
 </tile>
 <tile id="116">
  <properties>
   <property name="art" value="flower-bed/red"></property>
   <property name="variant" value="flower-bed/red"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-bed-red.png" width="48" height="22"></image>
 </tile>
 <tile id="117">
  <properties>
   <property name="art" value="flower-bed/plum"></property>
   <property name="variant" value="flower-bed/plum"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-bed-plum.png" width="48" height="22"></image>
 </tile>
 <tile id="118">
  <properties>
   <property name="art" value="flower-bed/gold"></property>
   <property name="variant" value="flower-bed/gold"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-bed-gold.png" width="48" height="22"></image>
 </tile>
 <tile id="119">
  <properties>
   <property name="art" value="vegetables/cabbage"></property>
   <property name="variant" value="vegetables/cabbage"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/vegetables-cabbage.png" width="48" height="20"></image>
 </tile>
 <tile id="120">
  <properties>
   <property name="art" value="vegetables/tomato"></property>
   <property name="variant" value="vegetables/tomato"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/vegetables-tomato.png" width="48" height="28"></image>
 </tile>
 <tile id="121">
  <properties>
   <property name="art" value="vegetables/pumpkin"></property>
   <property name="variant" value="vegetables/pumpkin"></property>
   <property name="kind" value="garden"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/vegetables-pumpkin.png" width="48" height="20"></image>
 </tile>
 <tile id="122">
  <properties>
   <property name="art" value="staff-spot"></property>
   <property name="variant" value="staff-spot"></property>
   <property name="kind" value="staff counter"></property>
   <property name="pose" value="stand"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/staff-spot.png" width="16" height="16"></image>
 </tile>
 <tile id="123">
  <properties>
   <property name="art" value="podium-spot"></property>
   <property name="variant" value="podium-spot"></property>
   <property name="kind" value="podium"></property>
   <property name="pose" value="stand"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/podium-spot.png" width="16" height="16"></image>
 </tile>
 <tile id="124">
  <properties>
   <property name="art" value="till-counter"></property>
   <property name="variant" value="till-counter"></property>
   <property name="kind" value="counter"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/till-counter.png" width="32" height="30"></image>
 </tile>
 <tile id="125">
  <properties>
   <property name="art" value="pastry-counter"></property>
   <property name="variant" value="pastry-counter"></property>
   <property name="kind" value="counter"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/pastry-counter.png" width="32" height="30"></image>
 </tile>
 <tile id="126">
  <properties>
   <property name="art" value="pharmacy-counter"></property>
   <property name="variant" value="pharmacy-counter"></property>
   <property name="kind" value="counter"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/pharmacy-counter.png" width="32" height="30"></image>
 </tile>
 <tile id="127">
  <properties>
   <property name="art" value="bar"></property>
   <property name="variant" value="bar"></property>
   <property name="kind" value="counter"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bar.png" width="32" height="30"></image>
 </tile>
 <tile id="128">
  <properties>
   <property name="art" value="stool"></property>
   <property name="variant" value="stool"></property>
   <property name="kind" value="table"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stool.png" width="16" height="16"></image>
 </tile>
 <tile id="129">
  <properties>
   <property name="art" value="cafe-table/cups"></property>
   <property name="variant" value="cafe-table/cups"></property>
   <property name="place" value="centre"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/cafe-table-cups.png" width="16" height="24"></image>
 </tile>
 <tile id="130">
  <properties>
   <property name="art" value="cafe-table/cake"></property>
   <property name="variant" value="cafe-table/cake"></property>
   <property name="place" value="centre"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/cafe-table-cake.png" width="16" height="24"></image>
 </tile>
 <tile id="131">
  <properties>
   <property name="art" value="barrel-table"></property>
   <property name="variant" value="barrel-table"></property>
   <property name="place" value="centre"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/barrel-table.png" width="16" height="26"></image>
 </tile>
 <tile id="132">
  <properties>
   <property name="art" value="bottles"></property>
   <property name="variant" value="bottles"></property>
   <property name="kind" value="shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bottles.png" width="32" height="36"></image>
 </tile>
 <tile id="133">
  <properties>
   <property name="art" value="microphone"></property>
   <property name="variant" value="microphone"></property>
   <property name="kind" value="microphone"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/microphone.png" width="16" height="30"></image>
 </tile>
 <tile id="134">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="microphone"></property>
   <property name="kind" value="microphone"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/microphone-on.png" width="16" height="30"></image>
 </tile>
 <tile id="135">
  <properties>
   <property name="art" value="groceries/tins"></property>
   <property name="variant" value="groceries/tins"></property>
   <property name="kind" value="store shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/groceries-tins.png" width="32" height="36"></image>
 </tile>
 <tile id="136">
  <properties>
   <property name="art" value="groceries/bread"></property>
   <property name="variant" value="groceries/bread"></property>
   <property name="kind" value="store shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/groceries-bread.png" width="32" height="36"></image>
 </tile>
 <tile id="137">
  <properties>
   <property name="art" value="produce"></property>
   <property name="variant" value="produce"></property>
   <property name="kind" value="store shelf"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/produce.png" width="32" height="24"></image>
 </tile>
 <tile id="138">
  <properties>
   <property name="art" value="medicines"></property>
   <property name="variant" value="medicines"></property>
   <property name="kind" value="store shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/medicines.png" width="32" height="36"></image>
 </tile>
 <tile id="139">
  <properties>
   <property name="art" value="tools/hand"></property>
   <property name="variant" value="tools/hand"></property>
   <property name="kind" value="store shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tools-hand.png" width="32" height="36"></image>
 </tile>
 <tile id="140">
  <properties>
   <property name="art" value="tools/paint"></property>
   <property name="variant" value="tools/paint"></property>
   <property name="kind" value="store shelf"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/tools-paint.png" width="32" height="36"></image>
 </tile>
 <tile id="141">
  <properties>
   <property name="art" value="blackboard"></property>
   <property name="variant" value="blackboard"></property>
   <property name="kind" value="blackboard"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/blackboard.png" width="32" height="34"></image>
 </tile>
 <tile id="142">
  <properties>
   <property name="look" value="on"></property>
   <property name="variant" value="blackboard"></property>
   <property name="kind" value="blackboard"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/blackboard-on.png" width="32" height="34"></image>
 </tile>
 <tile id="143">
  <properties>
   <property name="art" value="podium"></property>
   <property name="variant" value="podium"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/podium.png" width="16" height="22"></image>
 </tile>
 <tile id="144">
  <properties>
   <property name="art" value="school-desk"></property>
   <property name="variant" value="school-desk"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/school-desk.png" width="16" height="18"></image>
 </tile>
 <tile id="145">
  <properties>
   <property name="art" value="school-chair"></property>
   <property name="variant" value="school-chair"></property>
   <property name="kind" value="student seat"></property>
   <property name="pose" value="sit"></property>
   <property name="face" value="up"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/school-chair.png" width="16" height="16"></image>
 </tile>
 <tile id="146">
  <properties>
   <property name="art" value="study-table"></property>
   <property name="variant" value="study-table"></property>
   <property name="footprint" type="int" value="2"></property>
   <property name="place" value="centre"></property>
  </properties>
  <image source="things/study-table.png" width="32" height="34"></image>
 </tile>
 <tile id="147">
  <properties>
   <property name="art" value="globe"></property>
   <property name="variant" value="globe"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/globe.png" width="16" height="26"></image>
 </tile>
 <tile id="148">
  <properties>
   <property name="art" value="notice-board"></property>
   <property name="variant" value="notice-board"></property>
   <property name="kind" value="notice board"></property>
   <property name="place" value="wall"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/notice-board.png" width="32" height="32"></image>
 </tile>
 <tile id="149">
  <properties>
   <property name="art" value="lamp"></property>
   <property name="variant" value="lamp"></property>
   <property name="kind" value="street lamp"></property>
   <property name="light" type="int" value="72"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/lamp.png" width="16" height="46"></image>
 </tile>
 <tile id="150">
  <properties>
   <property name="look" value="lit"></property>
   <property name="variant" value="lamp"></property>
   <property name="kind" value="street lamp"></property>
   <property name="light" type="int" value="72"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/lamp-lit.png" width="16" height="46"></image>
 </tile>
 <tile id="151">
  <properties>
   <property name="art" value="bench"></property>
   <property name="variant" value="bench"></property>
   <property name="kind" value="bench"></property>
   <property name="pose" value="sit"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bench.png" width="32" height="24"></image>
 </tile>
 <tile id="152">
  <properties>
   <property name="art" value="fishing-spot"></property>
   <property name="variant" value="fishing-spot"></property>
   <property name="kind" value="pond"></property>
   <property name="pose" value="stand"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/fishing-spot.png" width="16" height="16"></image>
 </tile>
 <tile id="153">
  <properties>
   <property name="art" value="boat"></property>
   <property name="variant" value="boat"></property>
   <property name="footprint" type="int" value="0"></property>
  </properties>
  <image source="things/boat.png" width="48" height="24"></image>
 </tile>
 <tile id="154">
  <properties>
   <property name="art" value="gazebo"></property>
   <property name="variant" value="gazebo"></property>
   <property name="footprint" type="int" value="2"></property>
  </properties>
  <image source="things/gazebo.png" width="64" height="84"></image>
 </tile>
 <tile id="155">
  <properties>
   <property name="art" value="fountain"></property>
   <property name="variant" value="fountain"></property>
   <property name="footprint" type="int" value="3"></property>
  </properties>
  <image source="things/fountain.png" width="64" height="60"></image>
  <animation>
   <frame tileid="155" duration="260"></frame>
   <frame tileid="156" duration="260"></frame>
   <frame tileid="157" duration="260"></frame>
  </animation>
 </tile>
 <tile id="156">
  <image source="things/fountain-2.png" width="64" height="60"></image>
 </tile>
 <tile id="157">
  <image source="things/fountain-3.png" width="64" height="60"></image>
 </tile>
 <tile id="158">
  <properties>
   <property name="art" value="parasol/red"></property>
   <property name="variant" value="parasol/red"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/parasol-red.png" width="48" height="46"></image>
 </tile>
 <tile id="159">
  <properties>
   <property name="art" value="parasol/teal"></property>
   <property name="variant" value="parasol/teal"></property>
   <property name="inset" type="int" value="16"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/parasol-teal.png" width="48" height="46"></image>
 </tile>
 <tile id="160">
  <properties>
   <property name="art" value="flower-pot/red"></property>
   <property name="variant" value="flower-pot/red"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-pot-red.png" width="16" height="22"></image>
 </tile>
 <tile id="161">
  <properties>
   <property name="art" value="flower-pot/gold"></property>
   <property name="variant" value="flower-pot/gold"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-pot-gold.png" width="16" height="22"></image>
 </tile>
 <tile id="162">
  <properties>
   <property name="art" value="flower-pot/plum"></property>
   <property name="variant" value="flower-pot/plum"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/flower-pot-plum.png" width="16" height="22"></image>
 </tile>
 <tile id="163">
  <properties>
   <property name="art" value="scarecrow"></property>
   <property name="variant" value="scarecrow"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/scarecrow.png" width="16" height="32"></image>
 </tile>
 <tile id="164">
  <properties>
   <property name="art" value="mailbox/red"></property>
   <property name="variant" value="mailbox/red"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/mailbox-red.png" width="16" height="24"></image>
 </tile>
 <tile id="165">
  <properties>
   <property name="art" value="mailbox/blue"></property>
   <property name="variant" value="mailbox/blue"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/mailbox-blue.png" width="16" height="24"></image>
 </tile>
 <tile id="166">
  <properties>
   <property name="art" value="signpost"></property>
   <property name="variant" value="signpost"></property>
   <property name="inset" type="int" value="8"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/signpost.png" width="32" height="32"></image>
 </tile>
 <tile id="167">
  <properties>
   <property name="art" value="menu-board"></property>
   <property name="variant" value="menu-board"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/menu-board.png" width="16" height="22"></image>
 </tile>
 <tile id="168">
  <properties>
   <property name="art" value="planter/rose"></property>
   <property name="variant" value="planter/rose"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/planter-rose.png" width="32" height="22"></image>
 </tile>
 <tile id="169">
  <properties>
   <property name="art" value="planter/gold"></property>
   <property name="variant" value="planter/gold"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/planter-gold.png" width="32" height="22"></image>
 </tile>
 <tile id="170">
  <properties>
   <property name="art" value="planter/blue"></property>
   <property name="variant" value="planter/blue"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/planter-blue.png" width="32" height="22"></image>
 </tile>
 <tile id="171">
  <properties>
   <property name="art" value="stall/red"></property>
   <property name="variant" value="stall/red"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stall-red.png" width="48" height="50"></image>
 </tile>
 <tile id="172">
  <properties>
   <property name="art" value="stall/blue"></property>
   <property name="variant" value="stall/blue"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/stall-blue.png" width="48" height="50"></image>
 </tile>
 <tile id="173">
  <properties>
   <property name="art" value="well"></property>
   <property name="variant" value="well"></property>
   <property name="footprint" type="int" value="2"></property>
  </properties>
  <image source="things/well.png" width="32" height="46"></image>
 </tile>
 <tile id="174">
  <properties>
   <property name="art" value="washing"></property>
   <property name="variant" value="washing"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/washing.png" width="48" height="34"></image>
 </tile>
 <tile id="175">
  <properties>
   <property name="art" value="woodpile"></property>
   <property name="variant" value="woodpile"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/woodpile.png" width="32" height="22"></image>
 </tile>
 <tile id="176">
  <properties>
   <property name="art" value="bicycle"></property>
   <property name="variant" value="bicycle"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/bicycle.png" width="32" height="22"></image>
 </tile>
 <tile id="177">
  <properties>
   <property name="art" value="sunflowers"></property>
   <property name="variant" value="sunflowers"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/sunflowers.png" width="16" height="32"></image>
 </tile>
 <tile id="178">
  <properties>
   <property name="art" value="picnic"></property>
   <property name="variant" value="picnic"></property>
   <property name="footprint" type="int" value="0"></property>
  </properties>
  <image source="things/picnic.png" width="48" height="32"></image>
 </tile>
 <tile id="179">
  <properties>
   <property name="art" value="duck"></property>
   <property name="variant" value="duck"></property>
   <property name="footprint" type="int" value="0"></property>
  </properties>
  <image source="things/duck.png" width="16" height="16"></image>
  <animation>
   <frame tileid="179" duration="260"></frame>
   <frame tileid="180" duration="260"></frame>
   <frame tileid="181" duration="260"></frame>
  </animation>
 </tile>
 <tile id="180">
  <image source="things/duck-2.png" width="16" height="16"></image>
 </tile>
 <tile id="181">
  <image source="things/duck-3.png" width="16" height="16"></image>
 </tile>
 <tile id="182">
  <properties>
   <property name="art" value="cat"></property>
   <property name="variant" value="cat"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/cat.png" width="16" height="16"></image>
 </tile>
 <tile id="183">
  <properties>
   <property name="art" value="watering-can"></property>
   <property name="variant" value="watering-can"></property>
   <property name="footprint" type="int" value="1"></property>
  </properties>
  <image source="things/watering-can.png" width="16" height="16"></image>
 </tile>
</tileset>
