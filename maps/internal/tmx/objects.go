package tmx

// readObjects fills in templates, and gives each object an id that is its index
// in the Document's list of sources.
func (r *reader) readObjects() {
	for _, layer := range r.layers {
		for _, o := range layer.children {
			if o.name != "object" {
				continue
			}
			if source := o.get("template"); source != "" {
				r.applyTemplate(o, r.template(o, source))
			}
			o.remove("template")
			o.set("id", len(r.doc.objects))
			r.doc.objects = append(r.doc.objects, o.Source)
			if gid := uint32(o.number("gid", 0)); gid != 0 && r.exists(gid) {
				o.set("gid", gid&(tileMask|flipMask))
			} else if gid != 0 {
				r.refuse(o, "delete the object or give it another tile", "this object shows tile %d, which is in no tileset", gid&tileMask)
			}
		}
	}
}

// template is a template's object with its tile numbered as in the map, or nil.
func (r *reader) template(at *element, written string) *element {
	if o, known := r.templates[written]; known {
		return o
	}
	r.templates[written] = nil
	root := r.open(at, written, "template")
	if root == nil {
		return nil
	}
	o := root.child("object")
	if o == nil {
		r.refuse(root, saveAgain, "this template holds no object")
		return nil
	}
	if gid, own := uint32(o.number("gid", 0)), root.child("tileset"); gid != 0 && own != nil {
		ts := r.external(own)
		if ts == nil {
			return nil
		}
		o.set("gid", gid&flipMask|(gid&tileMask-uint32(own.whole("firstgid"))+ts.first)&tileMask)
	}
	r.templates[written] = o
	return o
}

func (r *reader) applyTemplate(o, template *element) {
	if template == nil || !r.spend(o, template.weight(), 0) || !r.inherit(o, template) {
		return
	}
	for _, a := range template.attrs {
		if own, set := o.lookup(a.name); !set || own == "" {
			o.set(a.name, a.value)
		}
	}
	for _, shape := range template.children {
		if shape.name != "properties" {
			o.children = append(o.children, shape)
		}
	}
}
