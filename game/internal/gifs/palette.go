package gifs

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
)

// A palette has this many entries. The first stands for an unchanged pixel.
const (
	paletteSize = 256
	unchanged   = 0
)

type rgb [3]uint8

// Census counts the colours that a palette is to be chosen for.
type Census map[rgb]int

// Add counts the pixels in a box of an opaque picture.
func (c Census) Add(picture *image.RGBA, box image.Rectangle) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			c[rgb(picture.Pix[picture.PixOffset(x, y):])]++
		}
	}
}

// weighed is a colour and how much it matters.
type weighed struct {
	colour rgb
	weight float64
}

// cluster is colours that share an entry of the palette.
type cluster struct {
	members []weighed
	mean    [3]float64
	// spread is the squared error along the widest channel.
	spread float64
	widest int
}

func newCluster(members []weighed) cluster {
	c := cluster{members: members}
	for channel := range c.mean {
		var total, sum, squares float64
		for _, member := range members {
			value := float64(member.colour[channel])
			total += member.weight
			sum += member.weight * value
			squares += member.weight * value * value
		}
		c.mean[channel] = sum / total
		if spread := squares - sum*sum/total; len(members) > 1 && spread > c.spread {
			c.spread, c.widest = spread, channel
		}
	}
	return c
}

// split cuts a cluster across its widest channel, at the mean.
func (c cluster) split() (low, high cluster) {
	slices.SortStableFunc(c.members, func(a, b weighed) int { return cmp.Compare(a.colour[c.widest], b.colour[c.widest]) })
	cut := 1
	for cut < len(c.members)-1 && float64(c.members[cut].colour[c.widest]) <= c.mean[c.widest] {
		cut++
	}
	return newCluster(c.members[:cut]), newCluster(c.members[cut:])
}

// palette splits the cluster with the most error until the entries run out.
func (c Census) palette() (palette [paletteSize]rgb) {
	// Less than in proportion, so that a wide sky leaves entries for a small face.
	const countPower = 0.8
	var members []weighed
	for _, colour := range slices.SortedFunc(maps.Keys(c), func(a, b rgb) int { return slices.Compare(a[:], b[:]) }) {
		members = append(members, weighed{colour, math.Pow(float64(c[colour]), countPower)})
	}
	clusters := []cluster{newCluster(members)}
	for len(clusters) < min(paletteSize-1, len(members)) {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		low, high := clusters[0].split()
		clusters = append(clusters[1:], low, high)
	}
	for i, cluster := range clusters {
		for channel, mean := range cluster.mean {
			palette[i+1][channel] = uint8(math.Round(mean))
		}
	}
	return palette
}

// matcher finds each colour's nearest entry once.
type matcher struct {
	palette [paletteSize]rgb
	// known is indexed by red, green and blue. It fills as colours are met.
	known [256]*[256][256]uint8
}

func (m *matcher) index(red, green, blue uint8) uint8 {
	if m.known[red] == nil {
		m.known[red] = new([256][256]uint8)
	}
	known := &m.known[red][green][blue]
	if *known == unchanged {
		*known = m.nearest(rgb{red, green, blue})
	}
	return *known
}

func (m *matcher) nearest(colour rgb) (best uint8) {
	least := math.MaxInt
	for i := unchanged + 1; i < paletteSize; i++ {
		distance := 0
		for channel, value := range m.palette[i] {
			apart := int(value) - int(colour[channel])
			distance += apart * apart
		}
		if distance < least {
			best, least = uint8(i), distance
		}
	}
	return best
}
