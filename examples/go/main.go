// Prints the score and the best line of a position, given in any form: go run . 445
package main

// #cgo pkg-config: bestmove
// #include <stdlib.h>
// #include <bestmove.h>
import "C"

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"unsafe"
)

func check(status C.int32_t) {
	if status != C.BESTMOVE_STATUS_OK {
		log.Fatal(C.GoString(C.bestmove_last_error()))
	}
}

func main() {
	// The last error belongs to the system thread that made the call.
	runtime.LockOSThread()
	log.SetFlags(0)

	text := "0305146a032501"
	if len(os.Args) > 1 {
		text = os.Args[1]
	}
	cText := C.CString(text)
	defer C.free(unsafe.Pointer(cText))
	var position C.bestmove_position
	check(C.bestmove_parse(cText, C.size_t(len(text)), C.BESTMOVE_FORMAT_DETECT, &position))

	var options C.bestmove_options
	var solver *C.bestmove_solver
	check(C.bestmove_solver_new(&options, C.sizeof_bestmove_options, &solver))
	defer C.bestmove_solver_free(solver)

	var result C.bestmove_result
	check(C.bestmove_solve(solver, position, C.BESTMOVE_GOAL_SCORE, &result, C.sizeof_bestmove_result))

	var line [C.BESTMOVE_MAX_MOVES]C.int32_t
	var count C.size_t
	var complete C.int32_t
	check(C.bestmove_best_line(solver, position, &line[0], C.BESTMOVE_MAX_MOVES, &count, &complete))
	fmt.Printf("score %+d, best line %v\n", result.score, line[:count])
}
