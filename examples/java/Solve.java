// Prints the score and a best move of a position, given in any form, through JNA:
//     java -cp /usr/share/java/jna.jar Solve.java 445

import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.LongByReference;
import com.sun.jna.ptr.PointerByReference;
import java.nio.charset.StandardCharsets;
import java.util.Map;

public class Solve {
    static final int FORMAT_DETECT = 0, GOAL_SCORE = 0;

    public interface Bestmove extends Library {
        String bestmove_last_error();
        int bestmove_parse(byte[] text, Size length, int format, LongByReference position);
        int bestmove_solver_new(Pointer options, Size size, PointerByReference solver);
        int bestmove_solve(Pointer solver, long position, int goal, Result result, Size size);
        void bestmove_solver_free(Pointer solver);
    }

    @SuppressWarnings("serial")
    public static class Size extends IntegerType {
        public Size() { this(0); }
        public Size(long value) { super(Native.SIZE_T_SIZE, value, true); }
    }

    @Structure.FieldOrder({"position", "status", "column", "score", "lower", "upper", "outcome", "winner", "stonesToGo"})
    public static class Result extends Structure {
        public long position;
        public int status, column, score, lower, upper, outcome, winner, stonesToGo;
    }

    static final Bestmove C = Native.load("bestmove", Bestmove.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

    static void check(int status) {
        if (status != 0) throw new IllegalArgumentException(C.bestmove_last_error());
    }

    public static void main(String[] arguments) {
        byte[] text = (arguments.length > 0 ? arguments[0] : "0305146a032501").getBytes(StandardCharsets.UTF_8);
        var position = new LongByReference();
        check(C.bestmove_parse(text, new Size(text.length), FORMAT_DETECT, position));

        var solver = new PointerByReference();
        check(C.bestmove_solver_new(null, new Size(), solver));
        try {
            var result = new Result();
            check(C.bestmove_solve(solver.getValue(), position.getValue(), GOAL_SCORE, result, new Size(result.size())));
            System.out.println("score " + result.score + ", best move " + result.column);
        } finally {
            C.bestmove_solver_free(solver.getValue());
        }
    }
}
