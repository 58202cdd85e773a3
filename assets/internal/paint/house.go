package main

func housePictures() []*picture { return []*picture{still("outside", "x", newCanvas(16, 16))} }
