<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outside" tilewidth="16" tileheight="16" tilecount="2496" columns="32">
 <image source="outside.png" width="512" height="1248"></image>
 <tile id="0">
  <properties>
   <property name="art" value="facade/plaster"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="art" value="peak/plaster-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="art" value="peak/plaster-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="art" value="peak/plaster-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="art" value="facade/timber"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="art" value="peak/timber-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="art" value="facade/brick"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="art" value="peak/timber-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="art" value="peak/timber-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="art" value="peak/brick-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="art" value="peak/brick-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="art" value="peak/brick-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="art" value="facade/stone"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="art" value="peak/stone-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="art" value="peak/stone-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="art" value="peak/stone-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="art" value="facade/barn"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="art" value="peak/barn-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="art" value="facade/butter"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="art" value="peak/barn-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="art" value="peak/barn-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="art" value="peak/butter-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="art" value="peak/butter-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="art" value="peak/butter-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="art" value="facade/sky"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="art" value="peak/sky-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="art" value="peak/sky-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="art" value="peak/sky-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="art" value="facade/rose"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="art" value="peak/rose-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="art" value="dormer/clay"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/clay 0,0"></property>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="kind" value="dormer/clay 1,0"></property>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="kind" value="dormer/clay 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="kind" value="dormer/clay 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="kind" value="dormer/clay 0,1"></property>
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="kind" value="dormer/clay 1,1"></property>
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="kind" value="dormer/clay 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="kind" value="dormer/clay 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="kind" value="dormer/clay 0,2"></property>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="kind" value="dormer/clay 1,2"></property>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="kind" value="dormer/clay 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="kind" value="dormer/clay 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="art" value="peak/rose-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="art" value="peak/rose-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="art" value="roof/clay"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="art" value="skirt/clay"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="art" value="gable/clay-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="art" value="gable/clay-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="art" value="gable/clay-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="art" value="roof/slate"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="art" value="dormer/slate"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/slate 0,0"></property>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="kind" value="dormer/slate 1,0"></property>
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="art" value="skirt/slate"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="kind" value="dormer/slate 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="kind" value="dormer/slate 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="kind" value="dormer/slate 0,1"></property>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="kind" value="dormer/slate 1,1"></property>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="kind" value="dormer/slate 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="kind" value="dormer/slate 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="kind" value="dormer/slate 0,2"></property>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="kind" value="dormer/slate 1,2"></property>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="art" value="gable/slate-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="art" value="gable/slate-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="kind" value="dormer/slate 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="kind" value="dormer/slate 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="art" value="gable/slate-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="art" value="roof/moss"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="art" value="skirt/moss"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="art" value="dormer/moss"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/moss 0,0"></property>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="kind" value="dormer/moss 1,0"></property>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="kind" value="dormer/moss 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="kind" value="dormer/moss 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="art" value="gable/moss-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="kind" value="dormer/moss 0,1"></property>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="kind" value="dormer/moss 1,1"></property>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="kind" value="dormer/moss 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="kind" value="dormer/moss 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="art" value="gable/moss-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="art" value="dormer/shake"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/shake 0,0"></property>
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="kind" value="dormer/shake 1,0"></property>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="kind" value="dormer/moss 0,2"></property>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="kind" value="dormer/moss 1,2"></property>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="kind" value="dormer/moss 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="kind" value="dormer/moss 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="kind" value="dormer/shake 0,1"></property>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="kind" value="dormer/shake 1,1"></property>
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="kind" value="dormer/shake 0,2"></property>
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="kind" value="dormer/shake 1,2"></property>
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="art" value="gable/moss-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="art" value="roof/shake"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="kind" value="dormer/shake 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="kind" value="dormer/shake 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="art" value="skirt/shake"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="kind" value="dormer/shake 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="kind" value="dormer/shake 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="art" value="gable/shake-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="kind" value="dormer/shake 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="kind" value="dormer/shake 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="art" value="gable/shake-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="art" value="gable/shake-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="art" value="roof/blue"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="art" value="skirt/blue"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="art" value="dormer/blue"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/blue 0,0"></property>
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="kind" value="dormer/blue 1,0"></property>
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="kind" value="dormer/blue 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="kind" value="dormer/blue 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="kind" value="dormer/blue 0,1"></property>
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="kind" value="dormer/blue 1,1"></property>
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="kind" value="dormer/blue 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="kind" value="dormer/blue 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="art" value="gable/blue-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="kind" value="dormer/blue 0,2"></property>
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="kind" value="dormer/blue 1,2"></property>
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="kind" value="dormer/blue 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="kind" value="dormer/blue 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="art" value="gable/blue-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="art" value="gable/blue-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="art" value="roof/plum"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="art" value="skirt/plum"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="art" value="dormer/plum"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/plum 0,0"></property>
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="kind" value="dormer/plum 1,0"></property>
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="kind" value="dormer/plum 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="kind" value="dormer/plum 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="art" value="gable/plum-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1504">
  <properties>
   <property name="kind" value="dormer/plum 0,1"></property>
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="kind" value="dormer/plum 1,1"></property>
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="kind" value="dormer/plum 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1507">
  <properties>
   <property name="kind" value="dormer/plum 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="art" value="gable/plum-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1536">
  <properties>
   <property name="kind" value="dormer/plum 0,2"></property>
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="kind" value="dormer/plum 1,2"></property>
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="kind" value="dormer/plum 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="kind" value="dormer/plum 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1568">
  <properties>
   <property name="art" value="dormer/teal"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="1569">
  <properties>
   <property name="kind" value="dormer/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="kind" value="dormer/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1571">
  <properties>
   <property name="kind" value="dormer/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="kind" value="dormer/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="kind" value="dormer/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="kind" value="dormer/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="kind" value="dormer/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="art" value="gable/plum-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="art" value="roof/teal"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="kind" value="dormer/teal 0,2"></property>
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="kind" value="dormer/teal 1,2"></property>
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="kind" value="dormer/teal 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="kind" value="dormer/teal 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="art" value="skirt/teal"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="art" value="gable/teal-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="art" value="gable/teal-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="art" value="skirt/thatch"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="left" type="int" value="1"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="art" value="gable/teal-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="art" value="roof/thatch"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="left" type="int" value="2"></property>
   <property name="top" type="int" value="0"></property>
   <property name="right" type="int" value="2"></property>
   <property name="bottom" type="int" value="0"></property>
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="art" value="dormer/thatch"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="dormer/thatch 0,0"></property>
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="kind" value="dormer/thatch 1,0"></property>
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="kind" value="dormer/thatch 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="kind" value="dormer/thatch 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="art" value="gable/thatch-4"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="art" value="gable/thatch-6"></property>
   <property name="columns" type="int" value="6"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="kind" value="dormer/thatch 0,1"></property>
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="kind" value="dormer/thatch 1,1"></property>
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="kind" value="dormer/thatch 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="kind" value="dormer/thatch 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="kind" value="dormer/thatch 0,2"></property>
  </properties>
 </tile>
 <tile id="1889">
  <properties>
   <property name="kind" value="dormer/thatch 1,2"></property>
  </properties>
 </tile>
 <tile id="1890">
  <properties>
   <property name="kind" value="dormer/thatch 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1891">
  <properties>
   <property name="kind" value="dormer/thatch 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1920">
  <properties>
   <property name="art" value="window/teal"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="window/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="kind" value="window/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="1922">
  <properties>
   <property name="kind" value="window/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="kind" value="window/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1928">
  <properties>
   <property name="art" value="gable/thatch-8"></property>
   <property name="columns" type="int" value="8"></property>
   <property name="rows" type="int" value="5"></property>
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="art" value="window/red"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="window/red 0,0"></property>
  </properties>
 </tile>
 <tile id="1937">
  <properties>
   <property name="kind" value="window/red 1,0"></property>
  </properties>
 </tile>
 <tile id="1952">
  <properties>
   <property name="kind" value="window/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="1953">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="1954">
  <properties>
   <property name="kind" value="window/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1955">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="kind" value="window/red 0,1"></property>
  </properties>
 </tile>
 <tile id="1969">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/red 1,1"></property>
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="kind" value="window/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1985">
  <properties>
   <property name="kind" value="window/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1986">
  <properties>
   <property name="art" value="window/white"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="window/white 0,0"></property>
  </properties>
 </tile>
 <tile id="1987">
  <properties>
   <property name="kind" value="window/white 1,0"></property>
  </properties>
 </tile>
 <tile id="1988">
  <properties>
   <property name="kind" value="window/white 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="kind" value="window/white 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="1990">
  <properties>
   <property name="art" value="upper-window/teal"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="upper-window/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="kind" value="upper-window/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="2000">
  <properties>
   <property name="kind" value="upper-window/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2001">
  <properties>
   <property name="kind" value="upper-window/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2002">
  <properties>
   <property name="art" value="upper-window/red"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="upper-window/red 0,0"></property>
  </properties>
 </tile>
 <tile id="2003">
  <properties>
   <property name="kind" value="upper-window/red 1,0"></property>
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="kind" value="upper-window/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="kind" value="upper-window/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2006">
  <properties>
   <property name="art" value="upper-window/white"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="upper-window/white 0,0"></property>
  </properties>
 </tile>
 <tile id="2007">
  <properties>
   <property name="kind" value="upper-window/white 1,0"></property>
  </properties>
 </tile>
 <tile id="2008">
  <properties>
   <property name="kind" value="upper-window/white 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2009">
  <properties>
   <property name="kind" value="upper-window/white 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="art" value="attic"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="attic 0,0"></property>
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="kind" value="attic 1,0"></property>
  </properties>
 </tile>
 <tile id="2012">
  <properties>
   <property name="kind" value="attic 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2013">
  <properties>
   <property name="kind" value="attic 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2016">
  <properties>
   <property name="kind" value="window/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2017">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2018">
  <properties>
   <property name="kind" value="window/white 0,1"></property>
  </properties>
 </tile>
 <tile id="2019">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/white 1,1"></property>
  </properties>
 </tile>
 <tile id="2020">
  <properties>
   <property name="kind" value="window/white 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2021">
  <properties>
   <property name="light" type="int" value="30"></property>
   <property name="kind" value="window/white 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2022">
  <properties>
   <property name="kind" value="upper-window/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="2023">
  <properties>
   <property name="kind" value="upper-window/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="2032">
  <properties>
   <property name="kind" value="upper-window/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2033">
  <properties>
   <property name="kind" value="upper-window/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2034">
  <properties>
   <property name="kind" value="upper-window/red 0,1"></property>
  </properties>
 </tile>
 <tile id="2035">
  <properties>
   <property name="kind" value="upper-window/red 1,1"></property>
  </properties>
 </tile>
 <tile id="2036">
  <properties>
   <property name="kind" value="upper-window/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2037">
  <properties>
   <property name="kind" value="upper-window/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2038">
  <properties>
   <property name="kind" value="upper-window/white 0,1"></property>
  </properties>
 </tile>
 <tile id="2039">
  <properties>
   <property name="kind" value="upper-window/white 1,1"></property>
  </properties>
 </tile>
 <tile id="2040">
  <properties>
   <property name="kind" value="upper-window/white 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2041">
  <properties>
   <property name="kind" value="upper-window/white 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2042">
  <properties>
   <property name="kind" value="attic 0,1"></property>
  </properties>
 </tile>
 <tile id="2043">
  <properties>
   <property name="kind" value="attic 1,1"></property>
  </properties>
 </tile>
 <tile id="2044">
  <properties>
   <property name="kind" value="attic 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2045">
  <properties>
   <property name="kind" value="attic 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2048">
  <properties>
   <property name="art" value="door/teal"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="door/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="2049">
  <properties>
   <property name="kind" value="door/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="2050">
  <properties>
   <property name="kind" value="door/teal 2,0"></property>
  </properties>
 </tile>
 <tile id="2051">
  <properties>
   <property name="kind" value="door/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2052">
  <properties>
   <property name="kind" value="door/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2053">
  <properties>
   <property name="kind" value="door/teal 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2064">
  <properties>
   <property name="art" value="door/red"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="door/red 0,0"></property>
  </properties>
 </tile>
 <tile id="2065">
  <properties>
   <property name="kind" value="door/red 1,0"></property>
  </properties>
 </tile>
 <tile id="2066">
  <properties>
   <property name="kind" value="door/red 2,0"></property>
  </properties>
 </tile>
 <tile id="2067">
  <properties>
   <property name="kind" value="door/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2068">
  <properties>
   <property name="kind" value="door/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2069">
  <properties>
   <property name="kind" value="door/red 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2070">
  <properties>
   <property name="art" value="door/white"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="door/white 0,0"></property>
  </properties>
 </tile>
 <tile id="2071">
  <properties>
   <property name="kind" value="door/white 1,0"></property>
  </properties>
 </tile>
 <tile id="2072">
  <properties>
   <property name="kind" value="door/white 2,0"></property>
  </properties>
 </tile>
 <tile id="2073">
  <properties>
   <property name="kind" value="door/white 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2074">
  <properties>
   <property name="kind" value="door/white 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2075">
  <properties>
   <property name="kind" value="door/white 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2076">
  <properties>
   <property name="art" value="double-door/teal"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="double-door/teal 0,0"></property>
  </properties>
 </tile>
 <tile id="2077">
  <properties>
   <property name="kind" value="double-door/teal 1,0"></property>
  </properties>
 </tile>
 <tile id="2078">
  <properties>
   <property name="kind" value="double-door/teal 2,0"></property>
  </properties>
 </tile>
 <tile id="2079">
  <properties>
   <property name="kind" value="double-door/teal 3,0"></property>
  </properties>
 </tile>
 <tile id="2080">
  <properties>
   <property name="kind" value="door/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="2081">
  <properties>
   <property name="kind" value="door/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="2082">
  <properties>
   <property name="kind" value="door/teal 2,1"></property>
  </properties>
 </tile>
 <tile id="2083">
  <properties>
   <property name="kind" value="door/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2084">
  <properties>
   <property name="kind" value="door/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2085">
  <properties>
   <property name="kind" value="door/teal 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2086">
  <properties>
   <property name="kind" value="double-door/teal 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2087">
  <properties>
   <property name="kind" value="double-door/teal 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2088">
  <properties>
   <property name="kind" value="double-door/teal 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2089">
  <properties>
   <property name="kind" value="double-door/teal 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2090">
  <properties>
   <property name="art" value="double-door/red"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="double-door/red 0,0"></property>
  </properties>
 </tile>
 <tile id="2091">
  <properties>
   <property name="kind" value="double-door/red 1,0"></property>
  </properties>
 </tile>
 <tile id="2092">
  <properties>
   <property name="kind" value="double-door/red 2,0"></property>
  </properties>
 </tile>
 <tile id="2093">
  <properties>
   <property name="kind" value="double-door/red 3,0"></property>
  </properties>
 </tile>
 <tile id="2096">
  <properties>
   <property name="kind" value="door/red 0,1"></property>
  </properties>
 </tile>
 <tile id="2097">
  <properties>
   <property name="kind" value="door/red 1,1"></property>
  </properties>
 </tile>
 <tile id="2098">
  <properties>
   <property name="kind" value="door/red 2,1"></property>
  </properties>
 </tile>
 <tile id="2099">
  <properties>
   <property name="kind" value="door/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2100">
  <properties>
   <property name="kind" value="door/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2101">
  <properties>
   <property name="kind" value="door/red 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2102">
  <properties>
   <property name="kind" value="door/white 0,1"></property>
  </properties>
 </tile>
 <tile id="2103">
  <properties>
   <property name="kind" value="door/white 1,1"></property>
  </properties>
 </tile>
 <tile id="2104">
  <properties>
   <property name="kind" value="door/white 2,1"></property>
  </properties>
 </tile>
 <tile id="2105">
  <properties>
   <property name="kind" value="door/white 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2106">
  <properties>
   <property name="kind" value="door/white 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2107">
  <properties>
   <property name="kind" value="door/white 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2108">
  <properties>
   <property name="kind" value="double-door/teal 0,1"></property>
  </properties>
 </tile>
 <tile id="2109">
  <properties>
   <property name="kind" value="double-door/teal 1,1"></property>
  </properties>
 </tile>
 <tile id="2110">
  <properties>
   <property name="kind" value="double-door/teal 2,1"></property>
  </properties>
 </tile>
 <tile id="2111">
  <properties>
   <property name="kind" value="double-door/teal 3,1"></property>
  </properties>
 </tile>
 <tile id="2112">
  <properties>
   <property name="kind" value="door/teal 0,2"></property>
  </properties>
 </tile>
 <tile id="2113">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/teal 1,2"></property>
  </properties>
 </tile>
 <tile id="2114">
  <properties>
   <property name="kind" value="door/teal 2,2"></property>
  </properties>
 </tile>
 <tile id="2115">
  <properties>
   <property name="kind" value="door/teal 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2116">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/teal 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2117">
  <properties>
   <property name="kind" value="door/teal 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2118">
  <properties>
   <property name="kind" value="double-door/teal 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2119">
  <properties>
   <property name="kind" value="double-door/teal 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2120">
  <properties>
   <property name="kind" value="double-door/teal 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2121">
  <properties>
   <property name="kind" value="double-door/teal 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2122">
  <properties>
   <property name="kind" value="double-door/red 0,1"></property>
  </properties>
 </tile>
 <tile id="2123">
  <properties>
   <property name="kind" value="double-door/red 1,1"></property>
  </properties>
 </tile>
 <tile id="2124">
  <properties>
   <property name="kind" value="double-door/red 2,1"></property>
  </properties>
 </tile>
 <tile id="2125">
  <properties>
   <property name="kind" value="double-door/red 3,1"></property>
  </properties>
 </tile>
 <tile id="2128">
  <properties>
   <property name="kind" value="door/red 0,2"></property>
  </properties>
 </tile>
 <tile id="2129">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/red 1,2"></property>
  </properties>
 </tile>
 <tile id="2130">
  <properties>
   <property name="kind" value="door/red 2,2"></property>
  </properties>
 </tile>
 <tile id="2131">
  <properties>
   <property name="kind" value="door/red 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2132">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/red 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2133">
  <properties>
   <property name="kind" value="door/red 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2134">
  <properties>
   <property name="kind" value="door/white 0,2"></property>
  </properties>
 </tile>
 <tile id="2135">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/white 1,2"></property>
  </properties>
 </tile>
 <tile id="2136">
  <properties>
   <property name="kind" value="door/white 2,2"></property>
  </properties>
 </tile>
 <tile id="2137">
  <properties>
   <property name="kind" value="door/white 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2138">
  <properties>
   <property name="light" type="int" value="40"></property>
   <property name="kind" value="door/white 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2139">
  <properties>
   <property name="kind" value="door/white 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2140">
  <properties>
   <property name="kind" value="double-door/teal 0,2"></property>
  </properties>
 </tile>
 <tile id="2141">
  <properties>
   <property name="kind" value="double-door/teal 1,2"></property>
  </properties>
 </tile>
 <tile id="2142">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/teal 2,2"></property>
  </properties>
 </tile>
 <tile id="2143">
  <properties>
   <property name="kind" value="double-door/teal 3,2"></property>
  </properties>
 </tile>
 <tile id="2144">
  <properties>
   <property name="kind" value="double-door/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2145">
  <properties>
   <property name="kind" value="double-door/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2146">
  <properties>
   <property name="kind" value="double-door/red 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2147">
  <properties>
   <property name="kind" value="double-door/red 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2150">
  <properties>
   <property name="kind" value="double-door/teal 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2151">
  <properties>
   <property name="kind" value="double-door/teal 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2152">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/teal 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2153">
  <properties>
   <property name="kind" value="double-door/teal 3,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2154">
  <properties>
   <property name="kind" value="double-door/red 0,2"></property>
  </properties>
 </tile>
 <tile id="2155">
  <properties>
   <property name="kind" value="double-door/red 1,2"></property>
  </properties>
 </tile>
 <tile id="2156">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/red 2,2"></property>
  </properties>
 </tile>
 <tile id="2157">
  <properties>
   <property name="kind" value="double-door/red 3,2"></property>
  </properties>
 </tile>
 <tile id="2158">
  <properties>
   <property name="art" value="double-door/white"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="kind" value="double-door/white 0,0"></property>
  </properties>
 </tile>
 <tile id="2159">
  <properties>
   <property name="kind" value="double-door/white 1,0"></property>
  </properties>
 </tile>
 <tile id="2160">
  <properties>
   <property name="kind" value="double-door/white 2,0"></property>
  </properties>
 </tile>
 <tile id="2161">
  <properties>
   <property name="kind" value="double-door/white 3,0"></property>
  </properties>
 </tile>
 <tile id="2162">
  <properties>
   <property name="kind" value="double-door/white 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2163">
  <properties>
   <property name="kind" value="double-door/white 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2164">
  <properties>
   <property name="kind" value="double-door/white 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2165">
  <properties>
   <property name="kind" value="double-door/white 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2166">
  <properties>
   <property name="art" value="awning/red"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="awning/red 0,0"></property>
  </properties>
 </tile>
 <tile id="2167">
  <properties>
   <property name="kind" value="awning/red 1,0"></property>
  </properties>
 </tile>
 <tile id="2168">
  <properties>
   <property name="kind" value="awning/red 2,0"></property>
  </properties>
 </tile>
 <tile id="2169">
  <properties>
   <property name="kind" value="awning/red 3,0"></property>
  </properties>
 </tile>
 <tile id="2170">
  <properties>
   <property name="kind" value="awning/red 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2171">
  <properties>
   <property name="kind" value="awning/red 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2172">
  <properties>
   <property name="kind" value="awning/red 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2173">
  <properties>
   <property name="kind" value="awning/red 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2174">
  <properties>
   <property name="art" value="chimney"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
  <animation>
   <frame tileid="2174" duration="260"></frame>
   <frame tileid="2270" duration="260"></frame>
   <frame tileid="2296" duration="260"></frame>
   <frame tileid="2298" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2175">
  <animation>
   <frame tileid="2175" duration="260"></frame>
   <frame tileid="2271" duration="260"></frame>
   <frame tileid="2297" duration="260"></frame>
   <frame tileid="2299" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2176">
  <properties>
   <property name="kind" value="double-door/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2177">
  <properties>
   <property name="kind" value="double-door/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2178">
  <properties>
   <property name="kind" value="double-door/red 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2179">
  <properties>
   <property name="kind" value="double-door/red 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2180">
  <properties>
   <property name="art" value="awning/green"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="awning/green 0,0"></property>
  </properties>
 </tile>
 <tile id="2181">
  <properties>
   <property name="kind" value="awning/green 1,0"></property>
  </properties>
 </tile>
 <tile id="2182">
  <properties>
   <property name="kind" value="awning/green 2,0"></property>
  </properties>
 </tile>
 <tile id="2183">
  <properties>
   <property name="kind" value="awning/green 3,0"></property>
  </properties>
 </tile>
 <tile id="2184">
  <properties>
   <property name="kind" value="awning/green 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2185">
  <properties>
   <property name="kind" value="awning/green 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2186">
  <properties>
   <property name="kind" value="awning/green 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2187">
  <properties>
   <property name="kind" value="awning/green 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2190">
  <properties>
   <property name="kind" value="double-door/white 0,1"></property>
  </properties>
 </tile>
 <tile id="2191">
  <properties>
   <property name="kind" value="double-door/white 1,1"></property>
  </properties>
 </tile>
 <tile id="2192">
  <properties>
   <property name="kind" value="double-door/white 2,1"></property>
  </properties>
 </tile>
 <tile id="2193">
  <properties>
   <property name="kind" value="double-door/white 3,1"></property>
  </properties>
 </tile>
 <tile id="2194">
  <properties>
   <property name="kind" value="double-door/white 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2195">
  <properties>
   <property name="kind" value="double-door/white 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2196">
  <properties>
   <property name="kind" value="double-door/white 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2197">
  <properties>
   <property name="kind" value="double-door/white 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2198">
  <properties>
   <property name="kind" value="awning/red 0,1"></property>
  </properties>
 </tile>
 <tile id="2199">
  <properties>
   <property name="kind" value="awning/red 1,1"></property>
  </properties>
 </tile>
 <tile id="2200">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/red 2,1"></property>
  </properties>
 </tile>
 <tile id="2201">
  <properties>
   <property name="kind" value="awning/red 3,1"></property>
  </properties>
 </tile>
 <tile id="2202">
  <properties>
   <property name="kind" value="awning/red 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2203">
  <properties>
   <property name="kind" value="awning/red 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2204">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/red 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2205">
  <properties>
   <property name="kind" value="awning/red 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2206">
  <animation>
   <frame tileid="2206" duration="260"></frame>
   <frame tileid="2302" duration="260"></frame>
   <frame tileid="2328" duration="260"></frame>
   <frame tileid="2330" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2207">
  <animation>
   <frame tileid="2207" duration="260"></frame>
   <frame tileid="2303" duration="260"></frame>
   <frame tileid="2329" duration="260"></frame>
   <frame tileid="2331" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2208">
  <properties>
   <property name="kind" value="double-door/red 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2209">
  <properties>
   <property name="kind" value="double-door/red 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2210">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/red 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2211">
  <properties>
   <property name="kind" value="double-door/red 3,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2212">
  <properties>
   <property name="kind" value="awning/green 0,1"></property>
  </properties>
 </tile>
 <tile id="2213">
  <properties>
   <property name="kind" value="awning/green 1,1"></property>
  </properties>
 </tile>
 <tile id="2214">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/green 2,1"></property>
  </properties>
 </tile>
 <tile id="2215">
  <properties>
   <property name="kind" value="awning/green 3,1"></property>
  </properties>
 </tile>
 <tile id="2216">
  <properties>
   <property name="kind" value="awning/green 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2217">
  <properties>
   <property name="kind" value="awning/green 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2218">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/green 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2219">
  <properties>
   <property name="kind" value="awning/green 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2222">
  <properties>
   <property name="kind" value="double-door/white 0,2"></property>
  </properties>
 </tile>
 <tile id="2223">
  <properties>
   <property name="kind" value="double-door/white 1,2"></property>
  </properties>
 </tile>
 <tile id="2224">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/white 2,2"></property>
  </properties>
 </tile>
 <tile id="2225">
  <properties>
   <property name="kind" value="double-door/white 3,2"></property>
  </properties>
 </tile>
 <tile id="2226">
  <properties>
   <property name="kind" value="double-door/white 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2227">
  <properties>
   <property name="kind" value="double-door/white 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2228">
  <properties>
   <property name="light" type="int" value="56"></property>
   <property name="kind" value="double-door/white 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2229">
  <properties>
   <property name="kind" value="double-door/white 3,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2230">
  <properties>
   <property name="art" value="awning/blue"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
   <property name="kind" value="awning/blue 0,0"></property>
  </properties>
 </tile>
 <tile id="2231">
  <properties>
   <property name="kind" value="awning/blue 1,0"></property>
  </properties>
 </tile>
 <tile id="2232">
  <properties>
   <property name="kind" value="awning/blue 2,0"></property>
  </properties>
 </tile>
 <tile id="2233">
  <properties>
   <property name="kind" value="awning/blue 3,0"></property>
  </properties>
 </tile>
 <tile id="2234">
  <properties>
   <property name="kind" value="awning/blue 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2235">
  <properties>
   <property name="kind" value="awning/blue 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2236">
  <properties>
   <property name="kind" value="awning/blue 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2237">
  <properties>
   <property name="kind" value="awning/blue 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2238">
  <animation>
   <frame tileid="2238" duration="260"></frame>
   <frame tileid="2334" duration="260"></frame>
   <frame tileid="2360" duration="260"></frame>
   <frame tileid="2362" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2239">
  <animation>
   <frame tileid="2239" duration="260"></frame>
   <frame tileid="2335" duration="260"></frame>
   <frame tileid="2361" duration="260"></frame>
   <frame tileid="2363" duration="260"></frame>
  </animation>
 </tile>
 <tile id="2240">
  <properties>
   <property name="art" value="sign/cafe"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2244">
  <properties>
   <property name="art" value="sign/pub"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2248">
  <properties>
   <property name="art" value="sign/market"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2252">
  <properties>
   <property name="art" value="sign/supply"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2256">
  <properties>
   <property name="art" value="sign/shop"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2262">
  <properties>
   <property name="kind" value="awning/blue 0,1"></property>
  </properties>
 </tile>
 <tile id="2263">
  <properties>
   <property name="kind" value="awning/blue 1,1"></property>
  </properties>
 </tile>
 <tile id="2264">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/blue 2,1"></property>
  </properties>
 </tile>
 <tile id="2265">
  <properties>
   <property name="kind" value="awning/blue 3,1"></property>
  </properties>
 </tile>
 <tile id="2266">
  <properties>
   <property name="kind" value="awning/blue 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2267">
  <properties>
   <property name="kind" value="awning/blue 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2268">
  <properties>
   <property name="light" type="int" value="52"></property>
   <property name="kind" value="awning/blue 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2269">
  <properties>
   <property name="kind" value="awning/blue 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2292">
  <properties>
   <property name="art" value="sign/college"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="2"></property>
  </properties>
 </tile>
 <tile id="2300">
  <properties>
   <property name="art" value="ivy/leaf"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="2304">
  <properties>
   <property name="art" value="clock-tower"></property>
   <property name="columns" type="int" value="4"></property>
   <property name="rows" type="int" value="6"></property>
   <property name="kind" value="clock-tower 0,0"></property>
  </properties>
 </tile>
 <tile id="2305">
  <properties>
   <property name="kind" value="clock-tower 1,0"></property>
  </properties>
 </tile>
 <tile id="2306">
  <properties>
   <property name="kind" value="clock-tower 2,0"></property>
  </properties>
 </tile>
 <tile id="2307">
  <properties>
   <property name="kind" value="clock-tower 3,0"></property>
  </properties>
 </tile>
 <tile id="2308">
  <properties>
   <property name="kind" value="clock-tower 0,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2309">
  <properties>
   <property name="kind" value="clock-tower 1,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2310">
  <properties>
   <property name="kind" value="clock-tower 2,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2311">
  <properties>
   <property name="kind" value="clock-tower 3,0"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2312">
  <properties>
   <property name="art" value="ivy/rose"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="2314">
  <properties>
   <property name="art" value="ivy/mirrored"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
  </properties>
 </tile>
 <tile id="2316">
  <properties>
   <property name="art" value="bunting"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="2319">
  <properties>
   <property name="art" value="east-shadow"></property>
   <property name="columns" type="int" value="2"></property>
   <property name="rows" type="int" value="3"></property>
   <property name="top" type="int" value="1"></property>
   <property name="bottom" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="2321">
  <properties>
   <property name="art" value="foot-shadow"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="1"></property>
   <property name="left" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="2336">
  <properties>
   <property name="kind" value="clock-tower 0,1"></property>
  </properties>
 </tile>
 <tile id="2337">
  <properties>
   <property name="kind" value="clock-tower 1,1"></property>
  </properties>
 </tile>
 <tile id="2338">
  <properties>
   <property name="kind" value="clock-tower 2,1"></property>
  </properties>
 </tile>
 <tile id="2339">
  <properties>
   <property name="kind" value="clock-tower 3,1"></property>
  </properties>
 </tile>
 <tile id="2340">
  <properties>
   <property name="kind" value="clock-tower 0,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2341">
  <properties>
   <property name="kind" value="clock-tower 1,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2342">
  <properties>
   <property name="kind" value="clock-tower 2,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2343">
  <properties>
   <property name="kind" value="clock-tower 3,1"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2348">
  <properties>
   <property name="art" value="flashing"></property>
   <property name="columns" type="int" value="3"></property>
   <property name="rows" type="int" value="1"></property>
   <property name="left" type="int" value="1"></property>
   <property name="right" type="int" value="1"></property>
  </properties>
 </tile>
 <tile id="2368">
  <properties>
   <property name="kind" value="clock-tower 0,2"></property>
  </properties>
 </tile>
 <tile id="2369">
  <properties>
   <property name="kind" value="clock-tower 1,2"></property>
  </properties>
 </tile>
 <tile id="2370">
  <properties>
   <property name="kind" value="clock-tower 2,2"></property>
  </properties>
 </tile>
 <tile id="2371">
  <properties>
   <property name="kind" value="clock-tower 3,2"></property>
  </properties>
 </tile>
 <tile id="2372">
  <properties>
   <property name="kind" value="clock-tower 0,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2373">
  <properties>
   <property name="kind" value="clock-tower 1,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2374">
  <properties>
   <property name="kind" value="clock-tower 2,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2375">
  <properties>
   <property name="kind" value="clock-tower 3,2"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2400">
  <properties>
   <property name="kind" value="clock-tower 0,3"></property>
  </properties>
 </tile>
 <tile id="2401">
  <properties>
   <property name="kind" value="clock-tower 1,3"></property>
  </properties>
 </tile>
 <tile id="2402">
  <properties>
   <property name="kind" value="clock-tower 2,3"></property>
  </properties>
 </tile>
 <tile id="2403">
  <properties>
   <property name="kind" value="clock-tower 3,3"></property>
  </properties>
 </tile>
 <tile id="2404">
  <properties>
   <property name="kind" value="clock-tower 0,3"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2405">
  <properties>
   <property name="kind" value="clock-tower 1,3"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2406">
  <properties>
   <property name="kind" value="clock-tower 2,3"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2407">
  <properties>
   <property name="kind" value="clock-tower 3,3"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2432">
  <properties>
   <property name="kind" value="clock-tower 0,4"></property>
  </properties>
 </tile>
 <tile id="2433">
  <properties>
   <property name="kind" value="clock-tower 1,4"></property>
  </properties>
 </tile>
 <tile id="2434">
  <properties>
   <property name="kind" value="clock-tower 2,4"></property>
  </properties>
 </tile>
 <tile id="2435">
  <properties>
   <property name="kind" value="clock-tower 3,4"></property>
  </properties>
 </tile>
 <tile id="2436">
  <properties>
   <property name="kind" value="clock-tower 0,4"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2437">
  <properties>
   <property name="kind" value="clock-tower 1,4"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2438">
  <properties>
   <property name="kind" value="clock-tower 2,4"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2439">
  <properties>
   <property name="kind" value="clock-tower 3,4"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2464">
  <properties>
   <property name="kind" value="clock-tower 0,5"></property>
  </properties>
 </tile>
 <tile id="2465">
  <properties>
   <property name="kind" value="clock-tower 1,5"></property>
  </properties>
 </tile>
 <tile id="2466">
  <properties>
   <property name="kind" value="clock-tower 2,5"></property>
  </properties>
 </tile>
 <tile id="2467">
  <properties>
   <property name="kind" value="clock-tower 3,5"></property>
  </properties>
 </tile>
 <tile id="2468">
  <properties>
   <property name="kind" value="clock-tower 0,5"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2469">
  <properties>
   <property name="kind" value="clock-tower 1,5"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2470">
  <properties>
   <property name="kind" value="clock-tower 2,5"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
 <tile id="2471">
  <properties>
   <property name="kind" value="clock-tower 3,5"></property>
   <property name="look" value="lit"></property>
  </properties>
 </tile>
</tileset>
