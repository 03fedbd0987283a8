package store

import (
	"fmt"
	"path/filepath"
	"strings"

	"snakeduel/internal/fileformat"
	"snakeduel/match"
)

// MapExtension ends the name of a map in the folder.
const MapExtension = ".txt"

// maxMaps bounds the work of reading the folder.
const maxMaps = 500

var mapFormat = fileformat.Format{Name: "map", MaxBytes: match.MaxMapBytes}

// ReadMap reads a drawing, and names it after its file. Its errors name the file.
func ReadMap(path string) (match.Map, error) { return readMap(onDisk{}, path) }

func readMap(from Medium, path string) (match.Map, error) {
	return read(from, path, mapFormat, func(drawing []byte) (match.Map, error) {
		return match.ParseMap(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), string(drawing))
	})
}

// ReadMap is the function of that name. It is slow.
func (s *Store) ReadMap(path string) (match.Map, error) { return readMap(s.medium, path) }

// MapFolder is where a person keeps maps of their own.
func MapFolder() string { return usualPlaces().maps() }

func (p places) maps() string { return filepath.Join(p.config, "maps") }

// Maps reads the person's own maps. What is wrong with one comes from Problem. It is slow.
func (s *Store) Maps() (maps []match.Map) {
	for _, name := range s.medium.List(s.places.maps()) {
		if !strings.EqualFold(filepath.Ext(name), MapExtension) {
			continue
		}
		if len(maps) == maxMaps {
			s.say(fmt.Sprintf("Only the first %d maps in %s are offered.", maxMaps, s.places.maps()))
			break
		}
		if m, err := s.ReadMap(filepath.Join(s.places.maps(), name)); err != nil {
			s.say(err.Error())
		} else {
			maps = append(maps, m)
		}
	}
	return maps
}
