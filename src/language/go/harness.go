// Package lockjudge serves a Go submission's `solution`. docs/architecture.md has the protocol.
//
// A process image serves one request. When the next arrives, it replaces itself with a new one, in
// which the submission's variables are initialised again. This package is initialised before those.
package lockjudge

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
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
	// These are the types of the parameters and then of the answer, and the bytes of the arguments.
	types []string
	input decoder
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
	reader := bufio.NewReader(requests)
	line, err := reader.ReadString('\n')
	if err != nil {
		os.Exit(0)
	}
	request := strings.Fields(line)
	size, _ := strconv.Atoi(request[1])
	types, input.rest = request[2:], make([]byte, size)
	if _, err := io.ReadFull(reader, input.rest); err != nil {
		os.Exit(0)
	}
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

func hasWantedTypes(answer any, parameters []any) bool {
	for place, pointer := range parameters {
		if !fits(reflect.TypeOf(pointer).Elem(), parseWanted(types[place]), false) {
			return false
		}
	}
	want := parseWanted(types[len(parameters)])
	return want == wanted{"bool", 0} || fits(reflect.TypeOf(answer).Elem(), want, true)
}

func replyWithAnswer(answer reflect.Value, elapsed string) {
	want := parseWanted(types[len(types)-1])
	if want == (wanted{"bool", 0}) {
		if text, isBool := asBool(answer.Interface()); isBool {
			reply(fmt.Sprint("answer ", elapsed, " ", text))
		} else {
			reply(fmt.Sprint("other ", elapsed, " ", text))
		}
		return
	}
	out := encoder{bufio.NewWriterSize(replies, 64<<10)}
	fmt.Fprint(out, "answer ", elapsed, " ")
	out.write(answer, want)
	if out.WriteByte('\n') != nil || out.Flush() != nil {
		os.Exit(1)
	}
}

func answerRequest(call func(), answer any, names []string, parameters []any) {
	defer reportPanic()
	for place := 0; place < len(parameters) && input.misfit == ""; place++ {
		input.parameter = names[place]
		input.read(reflect.ValueOf(parameters[place]).Elem(), parseWanted(types[place]))
	}
	input.rest = nil
	// A misfit is told only after this, since it fails one case and not the whole submission.
	reply("loaded")
	if input.misfit != "" {
		reply("error crash " + input.misfit)
		return
	}
	cpuBefore, start := cpuNanoseconds(), time.Now()
	call()
	passed, cpuAfter := time.Since(start), cpuNanoseconds()
	elapsed := fmt.Sprint(passed.Nanoseconds(), "/", cpuAfter-cpuBefore)
	replyWithAnswer(reflect.ValueOf(answer).Elem(), elapsed)
}

// Serve answers the request that is waiting, and never returns. It fills the variables that
// `parameters` point to, and `call` leaves its result where `answer` points.
func Serve(call func(), answer any, names string, parameters ...any) {
	if !hasWantedTypes(answer, parameters) {
		reply("error signature")
		os.Exit(0)
	}
	answerRequest(call, answer, strings.Fields(names), parameters)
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
