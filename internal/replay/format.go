package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"snakeduel/internal/fileformat"
	"snakeduel/match"
)

// Extension ends the name of a replay file.
const Extension = ".snakeduel"

// MaxTicks is the most ticks that a file holds: a day of play at 45 ms a tick.
const MaxTicks = 2_000_000

// Format is the kind of file that holds a replay.
var Format = fileformat.Format{Name: "replay", Version: 2, MaxBytes: 4 << 20}

// moveDigits spells a tick's moves: four times player one's heading, plus player two's.
const moveDigits = "0123456789abcdef"

// Digits spells each tick's moves as one digit.
func Digits(ticks []match.Moves) string {
	digits := make([]byte, len(ticks))
	for i, moves := range ticks {
		digits[i] = moveDigits[moves[match.One]&3<<2|moves[match.Two]&3]
	}
	return string(digits)
}

// MovesOf reads one of Digits.
func MovesOf(digit byte) (moves match.Moves, ok bool) {
	both := strings.IndexByte(moveDigits, digit)
	return match.Moves{match.Dir(both >> 2 & 3), match.Dir(both & 3)}, both >= 0
}

type replayFile struct {
	fileformat.Header
	Checksum string          `json:"checksum"` // of Match, however a JSON tool has laid it out
	Match    json.RawMessage `json:"match"`
}

type matchFile struct {
	Rules  match.Rules `json:"rules"`
	Seed   match.Seed  `json:"seed,string"`
	Names  [2]string   `json:"names"`
	Levels [2]int      `json:"levels"`
	Rounds []roundFile `json:"rounds"`
}

type roundFile struct {
	Moves       string `json:"moves"`
	Checkpoints string `json:"checkpoints"` // at tick 0, at every stride, and at the end
}

// Encode is the recording as a file. Of one longer than MaxTicks it holds that many.
func (r *Recording) Encode() []byte {
	file := matchFile{Rules: r.Rules, Seed: r.Seed, Names: SafeNames(r.Names), Levels: r.Levels}
	for round := 1; round <= r.Rounds() && r.rounds[round-1].move <= MaxTicks; round++ {
		moves := r.RoundMoves(round)
		digits := Digits(moves[:min(len(moves), MaxTicks-r.rounds[round-1].move)])
		file.Rounds = append(file.Rounds, roundFile{digits, r.checkpoints(round, match.Tick(len(digits)))})
	}
	return seal(file)
}

func seal(file matchFile) []byte {
	body := fileformat.Marshal(file)
	return fileformat.Marshal(replayFile{Format.Header(), checksum(Format.Version, body), body})
}

func (r *Recording) checkpoints(round int, ticks match.Tick) string {
	var marks []string
	for tick := match.Tick(0); tick < ticks+stride; tick += stride {
		m := r.At(round, min(tick, ticks))
		marks = append(marks, checkpoint(&m.Board))
	}
	return strings.Join(marks, " ")
}

func checkpoint(board *match.State) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(AppendFacts(nil, board)))
}

// AppendFacts adds what the moves alone do not decide, for a checksum. They are in terms of the
// rules rather than of how a State happens to be laid out.
func AppendFacts(facts []byte, board *match.State) []byte {
	note := func(values ...int32) {
		for _, v := range values {
			facts = binary.LittleEndian.AppendUint32(facts, uint32(v))
		}
	}
	for _, seat := range board.Seats() {
		snake := &board.Snakes[seat]
		note(int32(snake.Head.X), int32(snake.Head.Y), snake.Length, snake.Score, int32(snake.Out))
	}
	for y := range board.Size.H {
		note(int32(board.Apples[y]), int32(board.Walls[y]))
	}
	// What version 1 did not have is left out while it is absent, so its sums still hold.
	for _, prize := range []match.Prize{board.Golden, board.Pickup} {
		if prize.Item != match.Nothing {
			note(int32(prize.Item), int32(prize.Cell.X), int32(prize.Cell.Y), int32(prize.Due))
		}
	}
	for seat, snake := range board.Snakes {
		if snake.Frozen != 0 {
			note(int32(seat), int32(snake.Frozen))
		}
		for c := range board.Stones[seat].All() {
			note(int32(seat), int32(c.X), int32(c.Y))
		}
	}
	for _, ends := range board.Portals() {
		note(int32(ends[0].X), int32(ends[0].Y), int32(ends[1].X), int32(ends[1].Y))
	}
	return facts
}

// Decode reads a file's contents and replays every move. It gives the very game that was
// recorded, or an error that names what is wrong with the file.
func Decode(data []byte) (*Recording, error) {
	var sealed replayFile
	if err := Format.Unmarshal(data, &sealed); err != nil {
		return nil, err
	}
	if sealed.Checksum != checksum(sealed.Version, sealed.Match) {
		return nil, errors.New("the file was edited or damaged: its checksum does not match")
	}
	var file matchFile
	if err := json.Unmarshal(sealed.Match, &file); err != nil {
		return nil, fileformat.Damaged(err)
	}
	ticks := 0
	for _, round := range file.Rounds {
		ticks += len(round.Moves)
	}
	if ticks > MaxTicks {
		return nil, fmt.Errorf("the file is too large: it has %d ticks, and the limit is %d", ticks, MaxTicks)
	}
	r, err := file.play()
	if err != nil {
		return nil, fileformat.Damaged(err)
	}
	return r, nil
}

func (f matchFile) play() (*Recording, error) {
	m, err := match.New(f.Rules, f.Seed)
	if err != nil {
		return nil, fmt.Errorf("its rules cannot be played: %w", err)
	}
	if len(f.Rounds) == 0 {
		return nil, errors.New("it has no rounds")
	}
	r := New(&m, f.Names)
	r.Levels = f.Levels
	for i, round := range f.Rounds {
		if err := r.playRound(i+1, round); err != nil {
			return nil, fmt.Errorf("round %d %w", i+1, err)
		}
	}
	return r, nil
}

func (r *Recording) playRound(number int, round roundFile) error {
	m := &r.end
	if number > 1 {
		if m.Result != match.Undecided {
			return errors.New("comes after the end of the match")
		}
		if m.Board.Result() == match.Undecided {
			return errors.New("follows a round that did not end")
		}
		m.NextRound()
		r.beginRound()
	}
	for _, digit := range []byte(round.Moves) {
		moves, ok := MovesOf(digit)
		if !ok {
			return fmt.Errorf("has an unknown move on tick %d", m.Board.Tick+1)
		}
		if m.Board.Result() != match.Undecided {
			return fmt.Errorf("has moves after its end on tick %d", m.Board.Tick)
		}
		m.Step(moves)
		r.Add(m, moves)
	}
	if round.Checkpoints != r.checkpoints(number, m.Board.Tick) {
		return errors.New("does not play as it was recorded: a checkpoint does not match")
	}
	return nil
}
