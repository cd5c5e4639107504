use crate::c4;

/// The report on a player that fails, as each of these must.
fn judged(player: &str, flags: &[&str]) -> String {
    let (status, output, _) = c4(&[&["judge", "--player", player], flags].concat());
    assert_eq!(status, 1, "{output}");
    output
}

#[test]
fn the_built_in_player_gets_full_marks() {
    let (status, output, errors) = c4(&["judge"]);
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(output.matches("won, best moves 21, points 2790").count(), 10);
    assert!(output.ends_with("\ntotal 27900 of 27900\n"));
}

#[test]
fn outside_players_are_scored_by_the_table() {
    for (player, line, total) in [
        ("read s; echo 4; read s; echo 0", "44 resigned, best moves 1, points 1", 10),
        ("printf '\\357\\273\\277 4\\r\\n\\r\\n0\\r\\nbye'", "44 resigned, best moves 1, points 1", 10),
        ("read s; echo 4; read s; echo 3", "44 column 3 is not a best move, best moves 1, points 1", 10),
        ("read s; echo 4; read s; echo 8", "44 the answer 8 is outside 0 to 7, best moves 1, points 0", 0),
        ("echo 99999999999999999999", "is outside 0 to 7", 0),
    ] {
        for flags in [&[][..], &["--exhaustive"]] {
            let output = judged(player, flags);
            assert!(
                output.contains(line) && output.ends_with(&format!("total {total} of 27900\n")),
                "{output}"
            );
        }
    }
}

#[test]
fn one_test_that_ends_badly_makes_the_total_zero() {
    for (misdeed, message) in [
        ("kill -KILL $$", "stopped without answering 01010101010101 (signal: 9"),
        ("no-such-program; exit", "stopped without answering 01010101010101 (exit status: 127)"),
        ("echo 4; echo 0; exit 3", "failed after its last answer (exit status: 3)"),
        ("echo four", "answered 01010101010101 with \"four\""),
        ("cat /dev/zero", "not a whole number"),
        ("sleep 2; echo 4; sleep 2", "did not answer 01010106010101 within 3s"),
        ("echo 4; echo 0; sleep 600", "did not exit within 3s"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let first_time = format!("mkdir '{}/started' 2>/dev/null", folder.path().display());
        let output = judged(&format!("if {first_time}; then {misdeed}; fi; echo 4; echo 0"), &[]);
        assert!(output.lines().next().unwrap().contains(message), "{output}");
        assert!(
            output.matches("points 1,").count() == 9 && output.ends_with("total 0 of 27900\n"),
            "{output}"
        );
    }
}
