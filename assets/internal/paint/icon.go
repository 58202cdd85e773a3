package main

import (
	"fmt"
)

// iconSource is a cottage that has something to say. The smallest size is a
// drawing of its own, since pixel art does not shrink.
const iconSource = `part small 16x16
grid 0 0 k=slate0 w=white5 b=blue1 o=red0 R=red4 r=red3 d=red2 c=cream4 s=cream2 e=wood0 n=teal3 y=fire4 g=grass4 G=grass2 l=leaf0
|........kkkkkkk.
|.......kwwwwwwwk
|.......kwbwbwbwk
|.....ookwwwwwwwk
|....oRrokkwwkkk.
|...oRrrdo.kwk...
|..oRrrrrdo.k....
|.oRrrrrrrdo.....
|oRrrrrrrrrdo....
|oooooooooooo....
|.esssssssse.....
|.ecnnccyyce.ll..
|.ecnnccyycelggl.
|lecnnccccceggGGl
|lggssggggggGGGGl
|.llllllllllllll.

part large 32x32
oval 1 23 30 8 grass3; oval 2 23 26 6 grass4; outline; disc 22 18 9 9 leaf3; dots 25 21 28 23 25 24 rose4
rect 3 18 19 10 wood0; rect 4 18 17 9 cream4; rect 4 18 17 2 cream2; rect 4 26 17 1 stone3
rect 6 21 5 7 wood0; bevel 7 22 3 5 teal3; dots 9 24 gold4; rect 6 28 5 1 earth4; rect 7 29 5 2 earth4
rect 13 20 7 6 wood1; rect 14 21 5 4 fire4; rect 14 21 2 1 fire5; rect 16 21 1 4 wood2
rect 4 7 5 8 stone0; bevel 5 8 3 7 stone3
grid 0 7 o=red0 R=red4 r=red3 d=red2
|...........ooo...........
|..........oRRro..........
|.........oRRrrdo.........
|........oRRrrrrdo........
|.......oRRddrddddo.......
|......oRRrrrrrrrrdo......
|.....oRRrrrrrrrrrrdo.....
|....oRRddrdddrdddrddo....
|...oRRrrrrrrrrrrrrrrdo...
|..oRRrrrrrrrrrrrrrrrrdo..
|.oRRdddrdddrdddrdddrdddo.
|.ooooooooooooooooooooooo.
grid 15 0 k=slate0 w=white5 s=white3 b=blue1
|..kkkkkkkkkkkkk..
|.kwwwwwwwwwwwwwk.
|kwwwwwwwwwwwwwwwk
|kwwwwwwwwwwwwwwwk
|kwwbbwwbbwwbbwwsk
|kwwbbwwbbwwbbwwsk
|kwwwwwwwwwwwwwwsk
|.kwwwwwwwwwwwssk.
|..kkkkkwwwskkkk..
|......kwwsk......
|......kwsk.......
|......kkk........
`

// paintIcon makes a PNG for each size, named for its width.
func paintIcon() (folder, error) {
	r := reader{byName: map[string]*picture{}}
	if err := r.read("icon", iconSource); err != nil {
		return nil, err
	}
	files := folder{}
	for size, name := range map[int]string{16: "small", 32: "large", 48: "small", 64: "large", 128: "large", 256: "large"} {
		art := r.byName[name].frames[0]
		enlarged := painted(size, size, func(x, y int) ink { return art.at(x*art.w/size, y*art.h/size) })
		if _, err := files.addImage(fmt.Sprint(size, ".png"), enlarged); err != nil {
			return nil, err
		}
	}
	return files, nil
}
