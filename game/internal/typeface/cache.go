package typeface

// cacheSize is how many entries one generation of a cache holds.
const cacheSize = 2048

// cache remembers recent results in two generations, so that what is on screen
// stays and a long game's old lines go. The zero value is ready.
type cache[K comparable, V any] struct {
	young, old map[K]V
}

func (c *cache[K, V]) get(key K, compute func() V) V {
	if value, ok := c.young[key]; ok {
		return value
	}
	value, ok := c.old[key]
	if !ok {
		value = compute()
	}
	if c.young == nil || len(c.young) >= cacheSize {
		c.old, c.young = c.young, map[K]V{}
	}
	c.young[key] = value
	return value
}
