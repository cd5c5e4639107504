use super::{BOOK_FILE, c4};

/// The report on a player that fails, as each of these must.
fn judged(player: &str, flags: &[&str]) -> String {
    let (status, output, _) = c4(&[&["judge", "--book", BOOK_FILE, "--player", player], flags].concat());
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

#[cfg(target_os = "linux")]
mod processes {
    use libc::{SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGUSR1, SIGXCPU};
    use std::io::{BufRead, BufReader, Lines};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, ChildStderr, Command, Stdio};
    use std::time::{Duration, Instant};

    /// It prints its number on standard error, and then stays.
    const SLEEPER: &str = "sh -c 'echo $$ >&2; exec sleep 100'";

    const SIGNALS: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGTERM, SIGALRM, SIGUSR1, SIGXCPU];

    struct Judge {
        child: Child,
        messages: Lines<BufReader<ChildStderr>>,
    }

    impl Judge {
        /// A judge that a shell starts after `setting`.
        fn start(setting: &str, player: &str) -> Self {
            let script = format!("ulimit -c 0\n{setting}\nexec \"$0\" c4 judge --exhaustive --player \"$1\"");
            let mut command = Command::new("sh");
            command.args(["-c", &script, env!("CARGO_BIN_EXE_bestmove"), player]);
            // Tests that run in the background would hand down some of these as ignored.
            let heed = || {
                for signal in SIGNALS {
                    // SAFETY: the default action runs no code of ours.
                    unsafe { libc::signal(signal, libc::SIG_DFL) };
                }
                Ok(())
            };
            // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
            unsafe { command.pre_exec(heed) };
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            Self { messages: BufReader::new(child.stderr.take().unwrap()).lines(), child }
        }

        fn next_sleeper(&mut self) -> i32 {
            self.messages.next().unwrap().unwrap().parse().unwrap()
        }

        fn signal(&self, signal: i32) {
            send(self.child.id().cast_signed(), signal);
        }
    }

    fn send(process: i32, signal: i32) {
        // SAFETY: `kill` touches no memory.
        assert_eq!(unsafe { libc::kill(process, signal) }, 0);
    }

    fn is_running(process: i32) -> bool {
        std::fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    }

    /// A sleeper in the shell's group, one in a group of its own, and one in a session of its own.
    fn sleepers() -> String {
        format!("{SLEEPER} & timeout 100 {SLEEPER} & (setsid {SLEEPER} &)")
    }

    #[test]
    fn none_outlives_a_judge_that_is_told_to_end() {
        for signal in SIGNALS {
            for last_step in ["wait", "exit"] {
                let mut judge = Judge::start("", &format!("{}; {last_step}", sleepers()));
                let sleepers = [(); 3].map(|()| judge.next_sleeper());
                judge.signal(signal);
                assert_eq!(judge.child.wait().unwrap().signal(), Some(signal));
                assert_eq!(sleepers.map(is_running), [false; 3], "signal {signal}, {last_step}");
            }
        }
    }

    #[test]
    fn none_outlives_a_judge_that_ends_by_itself() {
        let folder = tempfile::tempdir().unwrap();
        let go = folder.path().join("go");
        let player = format!("{}; until [ -e '{}' ]; do sleep 0.01; done; echo 0", sleepers(), go.display());
        let mut judge = Judge::start("", &player);
        let sleepers = [(); 3].map(|()| judge.next_sleeper());
        std::fs::write(go, "").unwrap();
        assert_eq!(judge.child.wait().unwrap().code(), Some(1));
        assert_eq!(sleepers.map(is_running), [false; 3]);
    }

    #[test]
    fn the_players_group_ends_even_with_a_judge_that_is_killed() {
        let mut judge = Judge::start("", &format!("{SLEEPER} & wait"));
        let sleeper = judge.next_sleeper();
        judge.signal(SIGKILL);
        judge.child.wait().unwrap();
        let deadline = Instant::now() + Duration::from_secs(60);
        while is_running(sleeper) {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn an_ignored_signal_and_an_inherited_child_are_left_alone() {
        let mut judge = Judge::start("trap '' HUP; sleep 100 & echo $! >&2", SLEEPER);
        let [inherited, player] = [(); 2].map(|()| judge.next_sleeper());
        judge.signal(SIGHUP);
        judge.signal(SIGTERM);
        assert_eq!(judge.child.wait().unwrap().signal(), Some(SIGTERM));
        assert_eq!([inherited, player].map(is_running), [true, false]);
        send(inherited, SIGKILL);
    }
}
