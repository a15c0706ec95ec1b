// Package lockjudge serves a Go submission's `solution`. docs/architecture.md has the protocol.
//
// A process image serves one request. When the next arrives, it replaces itself with a new one, in
// which the submission's variables are initialised again. This package is initialised before those.
package lockjudge

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const again = "LOCKJUDGE_AGAIN"

var (
	requests = channel("LOCKJUDGE_REQUESTS", 3, os.O_RDONLY)
	replies  = channel("LOCKJUDGE_REPLIES", 4, os.O_WRONLY|os.O_APPEND)
	request  []string
	// As they are before the submission can change them.
	folder, _   = os.Getwd()
	arguments   = append([]string(nil), os.Args...)
	environment = os.Environ()
)

// A file stands in for the descriptor on systems other than Linux.
func channel(variable string, descriptor uintptr, mode int) *os.File {
	if file, err := os.OpenFile(os.Getenv(variable), mode, 0); err == nil {
		return file
	}
	return os.NewFile(descriptor, variable)
}

func reply(line string) {
	if len(line) > 4000 {
		line = line[:4000]
	}
	if _, err := replies.WriteString(strings.ReplaceAll(line, "\n", "\x00") + "\n"); err != nil {
		os.Exit(1)
	}
}

// The program's one argument is the size of its stack.
func init() {
	if stack, err := strconv.Atoi(os.Args[1]); err == nil {
		debug.SetMaxStack(stack)
	}
	if os.Getenv(again) == "" {
		environment = append(environment, again+"=1")
		reply("started")
	}
	line, err := bufio.NewReader(requests).ReadString('\n')
	if err != nil {
		os.Exit(0)
	}
	request = strings.Fields(line)
}

type cell interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

func grid[Grid ~[]Row, Row ~[]Cell, Cell cell](sideText, digits string) Grid {
	side, _ := strconv.Atoi(sideText)
	rows := make(Grid, side)
	for row := range rows {
		rows[row] = make(Row, side)
		for column := range rows[row] {
			rows[row][column] = Cell(digits[row*side+column] - '0')
		}
	}
	return rows
}

// Replies with the submission's own frames, the innermost last.
func reportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	text := fmt.Sprintf("panic: %.500s", fmt.Sprint(cause))
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for shown, more := 0, true; more && shown < 6; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if file := filepath.Base(frame.File); file == "lockjudge-submission.go" {
			text = fmt.Sprintf("  at %s (%s:%d)\n%s", strings.TrimPrefix(frame.Function, "main."), file, frame.Line, text)
			shown++
		}
	}
	reply("error crash " + text)
}

func call[Grid ~[]Row, Row ~[]Cell, Cell cell, Answer any](solution func(Grid, Grid) Answer) {
	defer reportPanic()
	key, lock := grid[Grid](request[1], request[2]), grid[Grid](request[3], request[4])
	reply("loaded")
	start := time.Now()
	answer := solution(key, lock)
	elapsed := time.Since(start).Nanoseconds()
	switch text := fmt.Sprintf("%#v", answer); text {
	case "true", "1", "0x1":
		reply(fmt.Sprint("answer ", elapsed, " true"))
	case "false", "0", "0x0":
		reply(fmt.Sprint("answer ", elapsed, " false"))
	default:
		reply(fmt.Sprint("other ", elapsed, " ", text))
	}
}

// Serve answers the request that is waiting. It never returns.
func Serve[Grid ~[]Row, Row ~[]Cell, Cell cell, Answer any](solution func(Grid, Grid) Answer) {
	call(solution)
	if runtime.NumGoroutine() > 1 {
		reply("done spent")
	} else {
		reply("done")
	}
	// The judge measures this image until it sends the next request, whose first letter tells nothing.
	if _, err := requests.Read(make([]byte, 1)); err == nil && os.Chdir(folder) == nil {
		_ = syscall.Exec(arguments[0], arguments, environment)
	}
	os.Exit(0)
}
