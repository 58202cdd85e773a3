package view

import "math"

const minutesPerDay = 24 * 60

// sky is the light of one moment of the day.
type sky struct {
	minute  float64
	ambient tint
	night   float32
}

// skyAt blends between the day's key moments.
func skyAt(minute float64) sky {
	dark := tint{0.30, 0.35, 0.60, 1}
	keys := [...]sky{
		{0, dark, 1},
		{5 * 60, dark, 1},
		{6 * 60, tint{0.66, 0.56, 0.74, 1}, 1},
		{6*60 + 40, tint{1, 0.83, 0.78, 1}, 0},
		{7*60 + 50, plain(), 0},
		{16*60 + 30, plain(), 0},
		{17*60 + 45, tint{1, 0.86, 0.68, 1}, 0},
		{18*60 + 30, tint{0.80, 0.60, 0.68, 1}, 1},
		{19*60 + 20, tint{0.46, 0.45, 0.70, 1}, 1},
		{21 * 60, dark, 1},
		{minutesPerDay, dark, 1},
	}
	minute -= math.Floor(minute/minutesPerDay) * minutesPerDay
	for i, to := range keys[1:] {
		if from := keys[i]; minute <= to.minute {
			k := float32((minute - from.minute) / (to.minute - from.minute))
			now := sky{minute: minute, night: from.night + (to.night-from.night)*k}
			for channel := range now.ambient {
				now.ambient[channel] = from.ambient[channel] + (to.ambient[channel]-from.ambient[channel])*k
			}
			return now
		}
	}
	return sky{ambient: plain()}
}

func nightness(minute float64) float32 { return skyAt(minute).night }
