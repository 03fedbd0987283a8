package records

import (
	"encoding/json"
	"errors"
	"slices"

	"snakeduel/ai"
	"snakeduel/internal/fileformat"
	"snakeduel/internal/player"
	"snakeduel/internal/replay"
)

// The kinds of file that hold a Ledger, a Match and a Game.
var (
	LedgerFormat = fileformat.Format{Name: "records", Version: 2, MaxBytes: 64 << 20}
	ResultFormat = fileformat.Format{Name: "result", Version: 2, MaxBytes: 1 << 20}
	GameFormat   = fileformat.Format{Name: "unfinished match", Version: 1, MaxBytes: replay.Format.MaxBytes}
)

// Ledger is the records as they are stored.
type Ledger struct {
	Records
	Counted []GameID `json:"counted"` // the results in these records whose files may still be there
}

type ledgerFile struct {
	fileformat.Header
	Ledger
}

// NewLedger is the records before the first match. Its lists are empty rather than nil, for JSON.
func NewLedger() Ledger {
	return Ledger{Records{Pairs: []PairTally{}, Bests: []SoloBest{}, Recent: []Match{}}.numbered(), []GameID{}}
}

func (r Records) numbered() Records {
	for i := range r.Levels {
		r.Levels[i].Level = ai.Level(i + 1)
	}
	return r
}

// Count adds the results that wait, oldest first, but for those that it has already.
func (l *Ledger) Count(waiting []Match) {
	before := *l
	l.Counted = []GameID{}
	for _, m := range waiting {
		if !slices.Contains(before.Counted, m.ID) && !before.Lists(m.ID) {
			l.Records = l.With(m)
		}
		l.Counted = append(l.Counted, m.ID)
	}
}

// Encode is the ledger as a file.
func (l Ledger) Encode() []byte { return fileformat.Marshal(ledgerFile{LedgerFormat.Header(), l}) }

// DecodeLedger reads any version of what Encode wrote.
func DecodeLedger(data []byte) (Ledger, error) {
	file := ledgerFile{Ledger: NewLedger()}
	if err := LedgerFormat.Unmarshal(data, &file); err != nil {
		return Ledger{}, err
	}
	if file.Version == 1 {
		file.Pairs = file.recallPairs()
	}
	for i, pair := range file.Pairs {
		file.Pairs[i].Names = replay.SafeNames(pair.Names)
	}
	// Version 1 wrote null for an empty list.
	file.Bests, file.Recent = append([]SoloBest{}, file.Bests...), append([]Match{}, file.Recent...)
	return Ledger{file.numbered(), file.Counted}, nil
}

// recallPairs gives the duels of version 1, which counted by seat, to the names that the recent
// matches still know.
func (r Records) recallPairs() []PairTally {
	pairs, unnamed := []PairTally{}, r.Duel
	for _, m := range slices.Backward(r.Recent) {
		if m.Mode == Duel && m.Counts() {
			pairs = withDuel(pairs, m)
			unnamed.count(m.Result, -1)
		}
	}
	if unnamed != (DuelTally{}) {
		pairs = append(pairs, PairTally{Wins: unnamed.Wins, Draws: unnamed.Draws})
	}
	return pairs
}

type resultFile struct {
	fileformat.Header
	Match Match `json:"match"`
}

// Encode is the result as a file of its own.
func (m Match) Encode() []byte {
	m.Replay = "" // folders move
	return fileformat.Marshal(resultFile{ResultFormat.Header(), m})
}

// DecodeResult reads any version of what Match.Encode wrote.
func DecodeResult(data []byte) (Match, error) {
	var file resultFile
	err := ResultFormat.Unmarshal(data, &file)
	if err == nil && file.Match.ID == "" {
		err = fileformat.Damaged(errors.New("it has no match"))
	}
	return file.Match, err
}

type gameFile struct {
	fileformat.Header
	Mode     Mode            `json:"mode"`
	Players  [2]player.Spec  `json:"players"`
	Practice bool            `json:"practice"`
	Replay   json.RawMessage `json:"replay"`
}

// Encode is the game as a file. The ID is left to the file's name.
func (g Game) Encode() []byte {
	return fileformat.Marshal(gameFile{GameFormat.Header(), g.Mode, g.Players, g.Practice, g.Recording.Encode()})
}

// DecodeGame reads any version of what Game.Encode wrote.
func DecodeGame(data []byte) (Game, error) {
	var file gameFile
	if err := GameFormat.Unmarshal(data, &file); err != nil {
		return Game{}, err
	}
	recording, err := replay.Decode(file.Replay)
	if err == nil && (file.Mode == Watch || (file.Mode == Solo) != recording.Rules.Solo) {
		err = fileformat.Damaged(errors.New("its mode does not fit its rules"))
	}
	return Game{Mode: file.Mode, Players: file.Players, Practice: file.Practice, Recording: recording}, err
}
