package layout

import "image"

func (c *canvas) drawExterior(p *plan, site image.Rectangle) {
	for q := range points(box(site.Min.X, site.Max.Y-1, site.Dx(), 1)) {
		if !q.In(p.entrance.Add(site.Min)) {
			c.walls.put(q, c.art("cap").tile(10, 0))
		}
	}
}
