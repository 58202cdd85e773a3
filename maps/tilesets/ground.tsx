<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="416" columns="32">
 <image source="ground.png" width="512" height="208"></image>
 <tile id="0">
  <properties>
   <property name="art" value="water"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
  <animation>
   <frame tileid="0" duration="260"></frame>
   <frame tileid="16" duration="260"></frame>
   <frame tileid="64" duration="260"></frame>
   <frame tileid="80" duration="260"></frame>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="260"></frame>
   <frame tileid="17" duration="260"></frame>
   <frame tileid="65" duration="260"></frame>
   <frame tileid="81" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="260"></frame>
   <frame tileid="18" duration="260"></frame>
   <frame tileid="66" duration="260"></frame>
   <frame tileid="82" duration="260"></frame>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="3" duration="260"></frame>
   <frame tileid="19" duration="260"></frame>
   <frame tileid="67" duration="260"></frame>
   <frame tileid="83" duration="260"></frame>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="260"></frame>
   <frame tileid="20" duration="260"></frame>
   <frame tileid="68" duration="260"></frame>
   <frame tileid="84" duration="260"></frame>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="5" duration="260"></frame>
   <frame tileid="21" duration="260"></frame>
   <frame tileid="69" duration="260"></frame>
   <frame tileid="85" duration="260"></frame>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="6" duration="260"></frame>
   <frame tileid="22" duration="260"></frame>
   <frame tileid="70" duration="260"></frame>
   <frame tileid="86" duration="260"></frame>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="7" duration="260"></frame>
   <frame tileid="23" duration="260"></frame>
   <frame tileid="71" duration="260"></frame>
   <frame tileid="87" duration="260"></frame>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="260"></frame>
   <frame tileid="24" duration="260"></frame>
   <frame tileid="72" duration="260"></frame>
   <frame tileid="88" duration="260"></frame>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="9" duration="260"></frame>
   <frame tileid="25" duration="260"></frame>
   <frame tileid="73" duration="260"></frame>
   <frame tileid="89" duration="260"></frame>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="10" duration="260"></frame>
   <frame tileid="26" duration="260"></frame>
   <frame tileid="74" duration="260"></frame>
   <frame tileid="90" duration="260"></frame>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="11" duration="260"></frame>
   <frame tileid="27" duration="260"></frame>
   <frame tileid="75" duration="260"></frame>
   <frame tileid="91" duration="260"></frame>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="12" duration="260"></frame>
   <frame tileid="28" duration="260"></frame>
   <frame tileid="76" duration="260"></frame>
   <frame tileid="92" duration="260"></frame>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="13" duration="260"></frame>
   <frame tileid="29" duration="260"></frame>
   <frame tileid="77" duration="260"></frame>
   <frame tileid="93" duration="260"></frame>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="14" duration="260"></frame>
   <frame tileid="30" duration="260"></frame>
   <frame tileid="78" duration="260"></frame>
   <frame tileid="94" duration="260"></frame>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="15" duration="260"></frame>
   <frame tileid="31" duration="260"></frame>
   <frame tileid="79" duration="260"></frame>
   <frame tileid="95" duration="260"></frame>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="260"></frame>
   <frame tileid="48" duration="260"></frame>
   <frame tileid="96" duration="260"></frame>
   <frame tileid="112" duration="260"></frame>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="260"></frame>
   <frame tileid="49" duration="260"></frame>
   <frame tileid="97" duration="260"></frame>
   <frame tileid="113" duration="260"></frame>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="260"></frame>
   <frame tileid="50" duration="260"></frame>
   <frame tileid="98" duration="260"></frame>
   <frame tileid="114" duration="260"></frame>
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="35" duration="260"></frame>
   <frame tileid="51" duration="260"></frame>
   <frame tileid="99" duration="260"></frame>
   <frame tileid="115" duration="260"></frame>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="260"></frame>
   <frame tileid="52" duration="260"></frame>
   <frame tileid="100" duration="260"></frame>
   <frame tileid="116" duration="260"></frame>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="37" duration="260"></frame>
   <frame tileid="53" duration="260"></frame>
   <frame tileid="101" duration="260"></frame>
   <frame tileid="117" duration="260"></frame>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="38" duration="260"></frame>
   <frame tileid="54" duration="260"></frame>
   <frame tileid="102" duration="260"></frame>
   <frame tileid="118" duration="260"></frame>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="39" duration="260"></frame>
   <frame tileid="55" duration="260"></frame>
   <frame tileid="103" duration="260"></frame>
   <frame tileid="119" duration="260"></frame>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="260"></frame>
   <frame tileid="56" duration="260"></frame>
   <frame tileid="104" duration="260"></frame>
   <frame tileid="120" duration="260"></frame>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="41" duration="260"></frame>
   <frame tileid="57" duration="260"></frame>
   <frame tileid="105" duration="260"></frame>
   <frame tileid="121" duration="260"></frame>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="42" duration="260"></frame>
   <frame tileid="58" duration="260"></frame>
   <frame tileid="106" duration="260"></frame>
   <frame tileid="122" duration="260"></frame>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="43" duration="260"></frame>
   <frame tileid="59" duration="260"></frame>
   <frame tileid="107" duration="260"></frame>
   <frame tileid="123" duration="260"></frame>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="44" duration="260"></frame>
   <frame tileid="60" duration="260"></frame>
   <frame tileid="108" duration="260"></frame>
   <frame tileid="124" duration="260"></frame>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="45" duration="260"></frame>
   <frame tileid="61" duration="260"></frame>
   <frame tileid="109" duration="260"></frame>
   <frame tileid="125" duration="260"></frame>
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="46" duration="260"></frame>
   <frame tileid="62" duration="260"></frame>
   <frame tileid="110" duration="260"></frame>
   <frame tileid="126" duration="260"></frame>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="47" duration="260"></frame>
   <frame tileid="63" duration="260"></frame>
   <frame tileid="111" duration="260"></frame>
   <frame tileid="127" duration="260"></frame>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="art" value="meadow"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="art" value="earth"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="4"></property>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="art" value="paving"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="6"></property>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="art" value="grass"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="art" value="fence"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="art" value="lily/leaf"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="art" value="lily/flower"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="art" value="tuft/tall"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="art" value="tuft/low"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="art" value="tuft/dark"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="art" value="tuft/clover"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="art" value="tuft/pebbles"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="art" value="blossom/white"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="art" value="blossom/gold"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="art" value="blossom/rose"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="art" value="blossom/blue"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="art" value="mushrooms"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <wangsets>
  <wangset name="water" type="corner" tile="15">
   <wangcolor name="water" color="#ff7700" tile="15" probability="1"></wangcolor>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="7" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="9" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="meadow" type="corner" tile="143">
   <wangcolor name="meadow" color="#ff7700" tile="143" probability="1"></wangcolor>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="130" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="137" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="161" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="165" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="166" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="167" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="173" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="193" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="197" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="199" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="earth" type="corner" tile="159">
   <wangcolor name="earth" color="#ff7700" tile="159" probability="1"></wangcolor>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="177" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="181" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="185" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="187" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="209" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="210" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="212" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="213" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="217" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="221" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="241" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="251" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="paving" type="corner" tile="239">
   <wangcolor name="paving" color="#ff7700" tile="239" probability="1"></wangcolor>
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="257" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="261" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="262" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="263" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="264" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="265" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="268" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="269" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="289" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="290" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="291" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="293" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="294" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="295" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="296" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="299" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="301" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="321" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="325" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="326" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="328" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="329" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="331" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="332" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="333" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="353" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="357" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="360" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="361" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="363" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="365" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="385" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="386" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="387" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="388" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="389" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="390" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="391" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="392" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="393" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="394" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="395" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="396" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="397" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="399" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
