-- Prints the score and a best move of a position, given in any form: luajit solve.lua 445
local ffi = require("ffi")

-- The preprocessor turns the header into what LuaJIT reads. A program that you ship would keep this text in a file.
local preprocess = "echo '#include <bestmove.h>' | cc -E -P -DBESTMOVE_NO_INCLUDES $(pkg-config --cflags bestmove) -"
ffi.cdef(assert(io.popen(preprocess)):read("*a"))
local C = ffi.load("bestmove")

local function check(status)
  if status ~= C.BESTMOVE_STATUS_OK then error(ffi.string(C.bestmove_last_error()), 0) end
end

local text, position = arg[1] or "0305146a032501", ffi.new("bestmove_position[1]")
check(C.bestmove_parse(text, #text, C.BESTMOVE_FORMAT_DETECT, position))

local made = ffi.new("bestmove_solver *[1]")
check(C.bestmove_solver_new(nil, 0, made))
local solver, result = ffi.gc(made[0], C.bestmove_solver_free), ffi.new("bestmove_result")
check(C.bestmove_solve(solver, position[0], C.BESTMOVE_GOAL_SCORE, result, ffi.sizeof(result)))
print(("score %d, best move %d"):format(result.score, result.column))
