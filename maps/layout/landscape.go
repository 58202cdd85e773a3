package layout

func (c *canvas) landscape(plans []*plan) {}
