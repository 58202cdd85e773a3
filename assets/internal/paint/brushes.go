package main

import (
	"strings"
)

// leaves fills an oval with overlapping leaf clusters, lit from the top left around the given ink.
func (c *canvas) leaves(x, y, w, h int, base ink) {
	cluster := []string{"..+++...", ".++++oo.", "++oooooo", "+oooooo-", "-ooo-oo-", "=-o-=--=", ".=-=.==."}
	if min(w, h) < 15 {
		cluster = []string{".++.", "+oo-", "oo--", ".--."}
	}
	cw, ch := len(cluster[0]), len(cluster)
	c.oval(x+3, y+4, w-6, h-6, max(base.plus(-1), base.ramp().at(1)))
	// Bottom rows first, so that each cluster hangs over the one below.
	for v := h - ch/2; v >= 0; v -= (ch + 1) / 2 {
		for u := hash(v, x) % 3; u < w; u += cw - 2 {
			px, py := u+hash(u, v, x, 1)%3-1, v+hash(u, v, y, 2)%(ch/2+2)-ch/3
			if !inOval(px-cw/2+1, py-ch/2+1, w-cw+2, h-ch+2) {
				continue
			}
			light := 100 - 70*px/w - 150*py/h + hash(u, v, 3)%30
			tone := base.plus(min(1, max(-2, (light+150)/56-2)))
			for j, row := range cluster {
				for i, mark := range row {
					if step := strings.IndexRune("=-o+", mark); step >= 0 {
						c.set(x+px+i-cw/2, y+py+j-ch/2, max(tone.plus(step-2), base.ramp().at(1)))
					}
				}
			}
		}
	}
}

// boughs is one tier of a conifer: a triangle with a ragged hem.
func (c *canvas) boughs(x, y, w, h int, base ink) {
	c.each(0, 0, w, h, func(u, v int) {
		off := 2*u + 1 - w
		hem := h - 1 - off*off*4/(w*w) - [...]int{0, 1, 3, 1}[wrap(u+y, 4)]
		if abs(off)*(h-3) > (v+1+v%2)*w || v > hem {
			return
		}
		step := 0
		if off*3 > v*w/h+hash(u, v/2)%8 {
			step--
		}
		if hem-v < 3+hash(u, y)%3 && off < w/3 {
			step++
		}
		if hash(u+off*v/(2*w), v/3, y)%6 == 0 {
			step--
		}
		c.set(x+u, y+v, base.plus(step))
		if v == hem {
			c.set(x+u, y+v+1, base.ramp().at(1))
			c.set(x+u, y+v+2, base.ramp().at(1))
		}
	})
}

// speckle scatters single pixels over what is already painted.
func (c *canvas) speckle(x, y, w, h int, i ink) {
	c.each(x, y, w, h, func(u, v int) {
		if c.at(u, v).opaque() && hash(u, v, int(i))%11 == 0 {
			c.set(u, v, i)
		}
	})
}

// blooms scatters small flowers over what is already painted.
func (c *canvas) blooms(x, y, w, h int, i ink) {
	c.each(0, 0, (w+4)/5, (h+4)/5, func(a, b int) {
		u, v := x+a*5+b%2*2+hash(a, b, int(i))%2, y+b*5+hash(b, a, int(i))%3
		if c.at(u-1, v-1).opaque() && c.at(u+1, v+1).opaque() && u < x+w && hash(a, b, x, int(i))%5 > 0 {
			c.flower(u, v, i)
		}
	})
}

func (c *canvas) flower(x, y int, i ink) {
	c.rect(x-1, y-1, 3, 3, i.plus(-1))
	c.rect(x-1, y-1, 2, 2, i)
	c.set(x-1, y-1, i.plus(1))
	c.set(x+1, y+1, shadow)
}

func brightRamp(n int) ramp {
	choices := []ramp{red, blue, gold, teal, cream, plum, clay, leaf}
	return choices[n%len(choices)]
}

// books stands a row of spines on the bottom of a box.
func (c *canvas) books(x, y, w, h int) {
	for u := x; u+2 <= x+w; u += 2 {
		r, short := brightRamp(hash(u, y)), hash(y, u)%3
		c.rect(u, y+short, 1, h-short, r.at(3))
		c.rect(u+1, y+short, 1, h-short, r.at(2))
		c.set(u, y+short+1, r.at(5))
	}
}

// jars stands a row of jars and bottles on the bottom of a box.
func (c *canvas) jars(x, y, w, h int) {
	for u := x; u+3 <= x+w; u += 4 {
		r, neck := brightRamp(hash(u/8, y, w)), 1+hash(u/8, y)%2
		c.bevel(u, y+neck, 3, h-neck, r.at(3))
		c.rect(u+1, y, 1, neck, r.at(4))
		c.rect(u, y+h-2, 2, 1, cream.at(5))
	}
}

// heap fills a box with round fruit.
func (c *canvas) heap(x, y, w, h int, i ink) {
	c.rect(x, y+1, w, h-1, i.plus(-2))
	for v := 0; v+3 <= h; v += 2 {
		for u := v / 2 % 2; u+3 <= w; u += 3 {
			c.bevel(x+u, y+v, 3, 3, i)
			c.set(x+u+2, y+v+2, i.plus(-2))
		}
	}
}

// text writes capitals, three pixels by five, on a four-pixel pitch.
func (c *canvas) text(x, y int, word string, i ink) {
	// Each octal digit is one row of a letter.
	glyphs := []int{
		0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447, 0o57755,
		0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
	}
	for n, letter := range word {
		c.each(0, 0, 3, 5, func(u, v int) {
			if letter >= 'A' && letter <= 'Z' && glyphs[letter-'A']>>(14-3*v-u)&1 == 1 {
				c.set(x+4*n+u, y+v, i)
			}
		})
	}
}
