<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="736" columns="32">
 <image source="ground.png" width="512" height="368"></image>
 <tile id="0">
  <properties>
   <property name="art" value="water"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="4"></property>
  </properties>
  <animation>
   <frame tileid="0" duration="260"></frame>
   <frame tileid="16" duration="260"></frame>
   <frame tileid="128" duration="260"></frame>
   <frame tileid="144" duration="260"></frame>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="260"></frame>
   <frame tileid="17" duration="260"></frame>
   <frame tileid="129" duration="260"></frame>
   <frame tileid="145" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="260"></frame>
   <frame tileid="18" duration="260"></frame>
   <frame tileid="130" duration="260"></frame>
   <frame tileid="146" duration="260"></frame>
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="3" duration="260"></frame>
   <frame tileid="19" duration="260"></frame>
   <frame tileid="131" duration="260"></frame>
   <frame tileid="147" duration="260"></frame>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="260"></frame>
   <frame tileid="20" duration="260"></frame>
   <frame tileid="132" duration="260"></frame>
   <frame tileid="148" duration="260"></frame>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="5" duration="260"></frame>
   <frame tileid="21" duration="260"></frame>
   <frame tileid="133" duration="260"></frame>
   <frame tileid="149" duration="260"></frame>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="6" duration="260"></frame>
   <frame tileid="22" duration="260"></frame>
   <frame tileid="134" duration="260"></frame>
   <frame tileid="150" duration="260"></frame>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="7" duration="260"></frame>
   <frame tileid="23" duration="260"></frame>
   <frame tileid="135" duration="260"></frame>
   <frame tileid="151" duration="260"></frame>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="260"></frame>
   <frame tileid="24" duration="260"></frame>
   <frame tileid="136" duration="260"></frame>
   <frame tileid="152" duration="260"></frame>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="9" duration="260"></frame>
   <frame tileid="25" duration="260"></frame>
   <frame tileid="137" duration="260"></frame>
   <frame tileid="153" duration="260"></frame>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="10" duration="260"></frame>
   <frame tileid="26" duration="260"></frame>
   <frame tileid="138" duration="260"></frame>
   <frame tileid="154" duration="260"></frame>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="11" duration="260"></frame>
   <frame tileid="27" duration="260"></frame>
   <frame tileid="139" duration="260"></frame>
   <frame tileid="155" duration="260"></frame>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="12" duration="260"></frame>
   <frame tileid="28" duration="260"></frame>
   <frame tileid="140" duration="260"></frame>
   <frame tileid="156" duration="260"></frame>
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="13" duration="260"></frame>
   <frame tileid="29" duration="260"></frame>
   <frame tileid="141" duration="260"></frame>
   <frame tileid="157" duration="260"></frame>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="14" duration="260"></frame>
   <frame tileid="30" duration="260"></frame>
   <frame tileid="142" duration="260"></frame>
   <frame tileid="158" duration="260"></frame>
  </animation>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="15" duration="260"></frame>
   <frame tileid="31" duration="260"></frame>
   <frame tileid="143" duration="260"></frame>
   <frame tileid="159" duration="260"></frame>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="260"></frame>
   <frame tileid="48" duration="260"></frame>
   <frame tileid="160" duration="260"></frame>
   <frame tileid="176" duration="260"></frame>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="260"></frame>
   <frame tileid="49" duration="260"></frame>
   <frame tileid="161" duration="260"></frame>
   <frame tileid="177" duration="260"></frame>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="260"></frame>
   <frame tileid="50" duration="260"></frame>
   <frame tileid="162" duration="260"></frame>
   <frame tileid="178" duration="260"></frame>
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="35" duration="260"></frame>
   <frame tileid="51" duration="260"></frame>
   <frame tileid="163" duration="260"></frame>
   <frame tileid="179" duration="260"></frame>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="260"></frame>
   <frame tileid="52" duration="260"></frame>
   <frame tileid="164" duration="260"></frame>
   <frame tileid="180" duration="260"></frame>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="37" duration="260"></frame>
   <frame tileid="53" duration="260"></frame>
   <frame tileid="165" duration="260"></frame>
   <frame tileid="181" duration="260"></frame>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="38" duration="260"></frame>
   <frame tileid="54" duration="260"></frame>
   <frame tileid="166" duration="260"></frame>
   <frame tileid="182" duration="260"></frame>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="39" duration="260"></frame>
   <frame tileid="55" duration="260"></frame>
   <frame tileid="167" duration="260"></frame>
   <frame tileid="183" duration="260"></frame>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="260"></frame>
   <frame tileid="56" duration="260"></frame>
   <frame tileid="168" duration="260"></frame>
   <frame tileid="184" duration="260"></frame>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="41" duration="260"></frame>
   <frame tileid="57" duration="260"></frame>
   <frame tileid="169" duration="260"></frame>
   <frame tileid="185" duration="260"></frame>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="42" duration="260"></frame>
   <frame tileid="58" duration="260"></frame>
   <frame tileid="170" duration="260"></frame>
   <frame tileid="186" duration="260"></frame>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="43" duration="260"></frame>
   <frame tileid="59" duration="260"></frame>
   <frame tileid="171" duration="260"></frame>
   <frame tileid="187" duration="260"></frame>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="44" duration="260"></frame>
   <frame tileid="60" duration="260"></frame>
   <frame tileid="172" duration="260"></frame>
   <frame tileid="188" duration="260"></frame>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="45" duration="260"></frame>
   <frame tileid="61" duration="260"></frame>
   <frame tileid="173" duration="260"></frame>
   <frame tileid="189" duration="260"></frame>
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="46" duration="260"></frame>
   <frame tileid="62" duration="260"></frame>
   <frame tileid="174" duration="260"></frame>
   <frame tileid="190" duration="260"></frame>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="47" duration="260"></frame>
   <frame tileid="63" duration="260"></frame>
   <frame tileid="175" duration="260"></frame>
   <frame tileid="191" duration="260"></frame>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="260"></frame>
   <frame tileid="80" duration="260"></frame>
   <frame tileid="192" duration="260"></frame>
   <frame tileid="208" duration="260"></frame>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="260"></frame>
   <frame tileid="81" duration="260"></frame>
   <frame tileid="193" duration="260"></frame>
   <frame tileid="209" duration="260"></frame>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="260"></frame>
   <frame tileid="82" duration="260"></frame>
   <frame tileid="194" duration="260"></frame>
   <frame tileid="210" duration="260"></frame>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="67" duration="260"></frame>
   <frame tileid="83" duration="260"></frame>
   <frame tileid="195" duration="260"></frame>
   <frame tileid="211" duration="260"></frame>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="260"></frame>
   <frame tileid="84" duration="260"></frame>
   <frame tileid="196" duration="260"></frame>
   <frame tileid="212" duration="260"></frame>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="69" duration="260"></frame>
   <frame tileid="85" duration="260"></frame>
   <frame tileid="197" duration="260"></frame>
   <frame tileid="213" duration="260"></frame>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="70" duration="260"></frame>
   <frame tileid="86" duration="260"></frame>
   <frame tileid="198" duration="260"></frame>
   <frame tileid="214" duration="260"></frame>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="71" duration="260"></frame>
   <frame tileid="87" duration="260"></frame>
   <frame tileid="199" duration="260"></frame>
   <frame tileid="215" duration="260"></frame>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="260"></frame>
   <frame tileid="88" duration="260"></frame>
   <frame tileid="200" duration="260"></frame>
   <frame tileid="216" duration="260"></frame>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="73" duration="260"></frame>
   <frame tileid="89" duration="260"></frame>
   <frame tileid="201" duration="260"></frame>
   <frame tileid="217" duration="260"></frame>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="74" duration="260"></frame>
   <frame tileid="90" duration="260"></frame>
   <frame tileid="202" duration="260"></frame>
   <frame tileid="218" duration="260"></frame>
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="75" duration="260"></frame>
   <frame tileid="91" duration="260"></frame>
   <frame tileid="203" duration="260"></frame>
   <frame tileid="219" duration="260"></frame>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="76" duration="260"></frame>
   <frame tileid="92" duration="260"></frame>
   <frame tileid="204" duration="260"></frame>
   <frame tileid="220" duration="260"></frame>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="77" duration="260"></frame>
   <frame tileid="93" duration="260"></frame>
   <frame tileid="205" duration="260"></frame>
   <frame tileid="221" duration="260"></frame>
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="78" duration="260"></frame>
   <frame tileid="94" duration="260"></frame>
   <frame tileid="206" duration="260"></frame>
   <frame tileid="222" duration="260"></frame>
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="79" duration="260"></frame>
   <frame tileid="95" duration="260"></frame>
   <frame tileid="207" duration="260"></frame>
   <frame tileid="223" duration="260"></frame>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="260"></frame>
   <frame tileid="112" duration="260"></frame>
   <frame tileid="224" duration="260"></frame>
   <frame tileid="240" duration="260"></frame>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="260"></frame>
   <frame tileid="113" duration="260"></frame>
   <frame tileid="225" duration="260"></frame>
   <frame tileid="241" duration="260"></frame>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="260"></frame>
   <frame tileid="114" duration="260"></frame>
   <frame tileid="226" duration="260"></frame>
   <frame tileid="242" duration="260"></frame>
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="99" duration="260"></frame>
   <frame tileid="115" duration="260"></frame>
   <frame tileid="227" duration="260"></frame>
   <frame tileid="243" duration="260"></frame>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="260"></frame>
   <frame tileid="116" duration="260"></frame>
   <frame tileid="228" duration="260"></frame>
   <frame tileid="244" duration="260"></frame>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="101" duration="260"></frame>
   <frame tileid="117" duration="260"></frame>
   <frame tileid="229" duration="260"></frame>
   <frame tileid="245" duration="260"></frame>
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="102" duration="260"></frame>
   <frame tileid="118" duration="260"></frame>
   <frame tileid="230" duration="260"></frame>
   <frame tileid="246" duration="260"></frame>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="103" duration="260"></frame>
   <frame tileid="119" duration="260"></frame>
   <frame tileid="231" duration="260"></frame>
   <frame tileid="247" duration="260"></frame>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="260"></frame>
   <frame tileid="120" duration="260"></frame>
   <frame tileid="232" duration="260"></frame>
   <frame tileid="248" duration="260"></frame>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="105" duration="260"></frame>
   <frame tileid="121" duration="260"></frame>
   <frame tileid="233" duration="260"></frame>
   <frame tileid="249" duration="260"></frame>
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="106" duration="260"></frame>
   <frame tileid="122" duration="260"></frame>
   <frame tileid="234" duration="260"></frame>
   <frame tileid="250" duration="260"></frame>
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="107" duration="260"></frame>
   <frame tileid="123" duration="260"></frame>
   <frame tileid="235" duration="260"></frame>
   <frame tileid="251" duration="260"></frame>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="108" duration="260"></frame>
   <frame tileid="124" duration="260"></frame>
   <frame tileid="236" duration="260"></frame>
   <frame tileid="252" duration="260"></frame>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="109" duration="260"></frame>
   <frame tileid="125" duration="260"></frame>
   <frame tileid="237" duration="260"></frame>
   <frame tileid="253" duration="260"></frame>
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="110" duration="260"></frame>
   <frame tileid="126" duration="260"></frame>
   <frame tileid="238" duration="260"></frame>
   <frame tileid="254" duration="260"></frame>
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="111" duration="260"></frame>
   <frame tileid="127" duration="260"></frame>
   <frame tileid="239" duration="260"></frame>
   <frame tileid="255" duration="260"></frame>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="art" value="meadow"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="art" value="earth"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="4"></property>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="art" value="paving"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="6"></property>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="art" value="terrace"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="art" value="depths"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="4"></property>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="art" value="grass"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="art" value="fence"></property>
   <property name="columns" type="int" value="16"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="art" value="lily/leaf"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="art" value="lily/flower"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="art" value="tuft/tall"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="art" value="tuft/low"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="art" value="tuft/dark"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="art" value="tuft/clover"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="art" value="tuft/pebbles"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="art" value="blossom/white"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="art" value="blossom/gold"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="art" value="blank"></property>
   <property name="columns" type="int" value="1"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="art" value="blossom/rose"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="art" value="blossom/blue"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="art" value="blossom/red"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="art" value="pier"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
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
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="meadow" type="corner" tile="271">
   <wangcolor name="meadow" color="#ff7700" tile="271" probability="1"></wangcolor>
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
  </wangset>
  <wangset name="earth" type="corner" tile="287">
   <wangcolor name="earth" color="#ff7700" tile="287" probability="1"></wangcolor>
   <wangtile tileid="273" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="275" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="279" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="280" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="281" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="282" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="283" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="284" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="285" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="305" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="307" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="308" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="309" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="310" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="311" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="313" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="314" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="315" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="337" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="339" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="341" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="342" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="343" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="345" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="347" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="349" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="369" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="370" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="371" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="372" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="373" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="374" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="375" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="376" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="377" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="378" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="379" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="380" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="382" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="paving" type="corner" tile="367">
   <wangcolor name="paving" color="#ff7700" tile="367" probability="1"></wangcolor>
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
   <wangtile tileid="417" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="418" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="419" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="420" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="421" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="422" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="423" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="425" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="427" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="449" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="450" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="451" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="452" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="453" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="454" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="455" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="456" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="457" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="458" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="459" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="460" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="461" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="462" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="463" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="481" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="482" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="483" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="484" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="485" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="486" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="487" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="488" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="489" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="490" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="491" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="492" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="493" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="494" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="495" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="513" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="514" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="515" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="516" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="517" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="518" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="519" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="520" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="521" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="522" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="523" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="524" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="525" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="526" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="527" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="terrace" type="corner" tile="415">
   <wangcolor name="terrace" color="#ff7700" tile="415" probability="1"></wangcolor>
   <wangtile tileid="401" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="403" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="404" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="405" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="406" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="407" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="408" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="409" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="410" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="411" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="412" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="413" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="414" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="415" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="433" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="434" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="435" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="436" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="437" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="438" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="439" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="440" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="441" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="442" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="443" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="444" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="445" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="465" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="466" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="467" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="468" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="469" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="470" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="471" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="472" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="473" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="474" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="475" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="476" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="477" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="478" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="479" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="depths" type="corner" tile="511">
   <wangcolor name="depths" color="#ff7700" tile="511" probability="1"></wangcolor>
   <wangtile tileid="497" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="498" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="499" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="500" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="501" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="502" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="503" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="504" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="505" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="506" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="507" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="508" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="509" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="510" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="511" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="529" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="530" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="531" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="532" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="533" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="534" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="535" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="536" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="537" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="538" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="539" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="540" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="541" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="542" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="543" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="561" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="562" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="563" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="564" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="565" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="566" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="567" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="568" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="569" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="570" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="571" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="572" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="574" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="575" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="593" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="594" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="595" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="596" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="597" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="598" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="599" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="600" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="601" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="602" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="603" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="604" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="605" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="606" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="607" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
