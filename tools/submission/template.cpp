// bestmove @VERSION@: a perfect Connect Four player in one file of standard C++11. MIT licence.
//
// It defines init() and next_move(state). next_move gives a best move, 1 to 7, for either colour in any
// legal position, and 0 if the state is invalid or the game is over.
//
// Generated from the Rust sources of bestmove: do not edit. The short names are those of its position,
// search and tables, translated from WebAssembly. The long text is a book of moves in @POSITIONS@ positions.
// Some judges forbid generated code: read the rules before you submit this.

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "This file needs a little-endian processor, such as x86 or ARM."
#endif

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

namespace bestmove_submission {

typedef std::uint32_t W;
typedef std::uint64_t Q;
typedef std::int8_t SB;
typedef std::int16_t SH;
typedef std::int32_t SW;
typedef std::int64_t SQ;

// One array holds the engine's stack, constants and tables, then the book, and then the state.
const W Book = @MEMORY_BYTES@, BookBytes = @BOOK_BYTES@, State = Book + BookBytes, StateBytes = 16;
alignas(64) static unsigned char Memory[State + StateBytes];
static W SP = @STACK_TOP@;

template <class Type> inline Type Load(W address, W offset) {
    Type value;
    std::memcpy(&value, Memory + address + offset, sizeof value);
    return value;
}
template <class Type> inline void Store(Type value, W address, W offset) {
    std::memcpy(Memory + address + offset, &value, sizeof value);
}
inline W L1(W address, W offset = 0) { return Load<std::uint8_t>(address, offset); }
inline W L2(W address, W offset = 0) { return Load<std::uint16_t>(address, offset); }
inline W L4(W address, W offset = 0) { return Load<W>(address, offset); }
inline Q L8(W address, W offset = 0) { return Load<Q>(address, offset); }
inline void S1(Q value, W address, W offset = 0) { Store(std::uint8_t(value), address, offset); }
inline void S2(Q value, W address, W offset = 0) { Store(std::uint16_t(value), address, offset); }
inline void S4(Q value, W address, W offset = 0) { Store(W(value), address, offset); }
inline void S8(Q value, W address, W offset = 0) { Store(value, address, offset); }
inline void Fill(W address, W value, W count) { std::memset(Memory + address, value & 255, count); }
inline void Copy(W to, W from, W count) { std::memmove(Memory + to, Memory + from, count); }

// The numbers of ones, of trailing zeros and of leading zeros.
inline W Ones(Q bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return W(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}
template <class Type> inline Type Trailing(Type bits) { return Ones(~bits & (bits - 1)); }
template <class Type> inline Type Leading(Type bits) {
    for (W shift = 1; shift < 8 * sizeof bits; shift *= 2) bits |= bits >> shift;
    return Ones(Type(~bits));
}

@CODE@
// Each five letters are four bytes, in base 85 with the highest digit first.
static const char Letters[] = "@LETTERS@";
static const char* const DataText[] = {
@DATA@};
static const char* const BookText[] = {
@BOOK@};

template <std::size_t Lines> inline void Unpack(const char* const (&text)[Lines], W address) {
    W digits[128] = {};
    for (W digit = 0; digit < 85; digit++) digits[Letters[digit] & 127] = digit;
    for (const char* line : text) {
        for (; *line != 0; address += 4) {
            W word = 0;
            for (W place = 0; place < 5; place++) word = word * 85 + digits[*line++ & 127];
            S4(word, address);
        }
    }
}

// Threads take turns, because they share the one array.
static int NextMove(const std::string& state) {
    static std::atomic<bool> busy(false);
    static bool unpacked = false;
    if (state.size() > StateBytes) return 0;
    while (busy.exchange(true)) {
    }
    if (!unpacked) {
        Unpack(DataText, @DATA_ADDRESS@);
        Unpack(BookText, Book);
        unpacked = true;
    }
    std::memcpy(Memory + State, state.data(), state.size());
    const W column = answer(State, W(state.size()), Book, BookBytes);
    busy = false;
    return SW(column);
}

}  // namespace bestmove_submission

int next_move(std::string state) { return bestmove_submission::NextMove(state); }

void init() { next_move(std::string()); }
