package plain

// Seating is a ring of up to 10 people after the first drop.
type Seating struct {
	Seats      [10]uint8
	Runner, At uint8 // At counts from 0
}

// Ring gives the value of every Seating of n people that can be solved, by
// Dijkstra's search backwards from the reversed seatings.
func Ring(n int) map[Seating]Value {
	values := map[Seating]Value{}
	queue := make([][]Seating, 1) // by cost
	for rotation := range n {
		for at := range n {
			goal := Seating{At: uint8(at)}
			for seat := range n {
				goal.Seats[(seat+rotation)%n] = uint8(n - seat)
			}
			values[goal] = Value{Ways: 1}
			queue[0] = append(queue[0], goal)
		}
	}
	for cost := 0; cost < len(queue); cost++ {
		for _, after := range queue[cost] {
			value := values[after]
			if value.Cost != cost {
				continue
			}
			before := after
			before.Runner, before.Seats[after.At] = after.Seats[after.At], after.Runner
			for walk := 1; walk < n; walk++ {
				before.At = uint8((int(after.At) + n - walk) % n)
				old := values[before]
				now := old
				now.offer(int(after.At)+1, n+walk, value)
				values[before] = now
				if now.Cost != old.Cost {
					for len(queue) <= now.Cost {
						queue = append(queue, nil)
					}
					queue[now.Cost] = append(queue[now.Cost], before)
				}
			}
		}
		queue[cost] = nil
	}
	return values
}
