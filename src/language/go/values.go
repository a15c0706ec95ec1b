// Turns a request's bytes into the types that `solution` declares, and its answer into JSON.

package lockjudge

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A wanted is a type of the problem's signature.
type wanted struct {
	scalar string
	depth  int
}

func parseWanted(text string) wanted {
	return wanted{strings.TrimRight(text, "[]"), strings.Count(text, "[")}
}

func (want wanted) element() wanted {
	return wanted{want.scalar, want.depth - 1}
}

func isNumber(kind reflect.Kind) bool {
	return kind >= reflect.Int && kind <= reflect.Float64
}

// A byte or a rune stands for a string of one letter.
func isLetter(kind reflect.Kind) bool {
	return kind == reflect.Uint8 || kind == reflect.Int32
}

// An answer may also be an interface, whose content is judged once it is known.
func fits(declared reflect.Type, want wanted, isAnswer bool) bool {
	kind := declared.Kind()
	switch {
	case isAnswer && kind == reflect.Interface:
		return true
	case want.depth > 0:
		isArray := kind == reflect.Slice || kind == reflect.Array
		return isArray && fits(declared.Elem(), want.element(), isAnswer)
	case want.scalar == "string":
		return kind == reflect.String || isLetter(kind) || kind == reflect.Slice && isLetter(declared.Elem().Kind())
	case kind == reflect.Bool:
		return want.scalar == "bool"
	}
	return isNumber(kind) || isAnswer && declared.String() == "*big.Int"
}

type decoder struct {
	rest      []byte
	parameter string
	// This describes the first value that its declared type could not hold.
	misfit string
}

func (in *decoder) take(count int) []byte {
	taken := in.rest[:count]
	in.rest = in.rest[count:]
	return taken
}

func (in *decoder) length() int {
	return int(binary.LittleEndian.Uint32(in.take(4)))
}

func (in *decoder) integer(scalar string) int64 {
	switch scalar {
	case "int":
		return int64(int32(binary.LittleEndian.Uint32(in.take(4))))
	case "long":
		return int64(binary.LittleEndian.Uint64(in.take(8)))
	}
	return int64(in.take(1)[0])
}

func (in *decoder) refuse(format string, value any, target reflect.Value) {
	if in.misfit == "" {
		in.misfit = fmt.Sprintf("the argument `%s` has "+format+", which does not fit in `%s`", in.parameter, value, target.Type())
	}
}

func isWhole(number float64) bool {
	return number >= -(1<<63) && number < 1<<63 && number == math.Trunc(number)
}

// Says whether the target holds the number exactly.
func setInteger(target reflect.Value, number int64) bool {
	switch {
	case target.CanInt():
		target.SetInt(number)
		return target.Int() == number
	case target.CanUint():
		target.SetUint(uint64(number))
		return number >= 0 && target.Uint() == uint64(number)
	case target.CanFloat():
		target.SetFloat(float64(number))
		return isWhole(target.Float()) && int64(target.Float()) == number
	}
	target.SetBool(number == 1)
	return true
}

// A float32 may round a fraction, but nothing may drop it or overflow.
func setReal(target reflect.Value, number float64) bool {
	if target.CanFloat() {
		target.SetFloat(number)
		return !math.IsInf(target.Float(), 0)
	}
	return isWhole(number) && setInteger(target, int64(number))
}

func setText(target reflect.Value, text string) bool {
	switch target.Kind() {
	case reflect.String:
		target.SetString(text)
	case reflect.Slice:
		target.Set(reflect.ValueOf(text).Convert(target.Type()))
	default:
		letter, size := utf8.DecodeRuneInString(text)
		return size > 0 && size == len(text) && (size == 1 || target.CanInt()) && setInteger(target, int64(letter))
	}
	return true
}

func (in *decoder) read(target reflect.Value, want wanted) {
	switch {
	case want.depth > 0:
		in.readArray(target, want)
	case want.scalar == "string":
		if text := string(in.take(in.length())); !setText(target, text) {
			in.refuse("a length of %d", len(text), target)
		}
	case want.scalar == "double":
		if number := math.Float64frombits(uint64(in.integer("long"))); !setReal(target, number) {
			in.refuse("the value %v", number, target)
		}
	default:
		if number := in.integer(want.scalar); !setInteger(target, number) {
			in.refuse("the value %d", number, target)
		}
	}
}

func (in *decoder) readArray(target reflect.Value, want wanted) {
	count := in.length()
	// The commonest array is filled without reflection.
	if numbers, isUsual := target.Addr().Interface().(*[]int); isUsual && want.scalar == "int" {
		*numbers = make([]int, count)
		for place := range *numbers {
			(*numbers)[place] = int(int32(binary.LittleEndian.Uint32(in.take(4))))
		}
		return
	}
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), count, count))
	} else if target.Len() != count {
		in.refuse("a length of %d", count, target)
	}
	for place := 0; place < count && in.misfit == ""; place++ {
		in.read(target.Index(place), want.element())
	}
}

// The writer keeps its first error, so only its flush is checked.
type encoder struct {
	*bufio.Writer
}

func (out encoder) text(text string) {
	out.WriteByte('"')
	for place := 0; place < len(text); place++ {
		switch letter := text[place]; {
		case letter < ' ':
			fmt.Fprintf(out, `\u%04x`, letter)
		case letter == '"' || letter == '\\':
			out.WriteByte('\\')
			fallthrough
		default:
			out.WriteByte(letter)
		}
	}
	out.WriteByte('"')
}

// What is not JSON, such as NaN or a struct, the judge quotes as a wrong answer.
func (out encoder) write(value reflect.Value, want wanted) {
	kind := value.Kind()
	wantsText := want == wanted{"string", 0}
	switch {
	case kind == reflect.Interface && !value.IsNil():
		out.write(value.Elem(), want)
	case kind == reflect.String || wantsText && kind != reflect.Interface && fits(value.Type(), want, false):
		out.text(value.Convert(reflect.TypeOf("")).String())
	case kind == reflect.Slice || kind == reflect.Array:
		out.WriteByte('[')
		for place, count := 0, value.Len(); place < count; place++ {
			if place > 0 {
				out.WriteByte(',')
			}
			out.write(value.Index(place), want.element())
		}
		out.WriteByte(']')
	case kind == reflect.Bool:
		out.WriteString(strconv.FormatBool(value.Bool()))
	case want.scalar == "bool":
		text, _ := asBool(value.Interface())
		out.WriteString(strings.ReplaceAll(text, "\n", " "))
	case value.CanInt():
		out.Write(strconv.AppendInt(out.AvailableBuffer(), value.Int(), 10))
	case value.CanUint():
		out.Write(strconv.AppendUint(out.AvailableBuffer(), value.Uint(), 10))
	case value.CanFloat():
		out.Write(strconv.AppendFloat(out.AvailableBuffer(), value.Float(), 'g', -1, 64))
	default:
		out.WriteString(strings.ReplaceAll(fmt.Sprint(value), "\n", " "))
	}
}

// The numbers 1 and 0 count as true and false. Anything else comes back as Go would spell it.
func asBool(answer any) (text string, isBool bool) {
	switch text = fmt.Sprintf("%#v", answer); text {
	case "true", "1", "0x1":
		return "true", true
	case "false", "0", "0x0":
		return "false", true
	}
	return text, false
}
