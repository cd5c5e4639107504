//! A player that runs as another process: it reads a state a line, and writes a number a line.

use super::contestant::Fault;
use bestmove::connect4::State;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::num::IntErrorKind;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A longer line is cut here, so a player that never ends its line cannot fill the memory.
const MAX_LINE_BYTES: u64 = 80;

pub struct Program {
    child: Child,
    /// Dropping it closes the player's input.
    questions: Option<Sender<State>>,
    answers: Receiver<String>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let mut child = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).expect("both were asked for");
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::sync_channel(0));
        let program = Self { child, questions: Some(questions), answers };
        // A pipe can block for ever, so the judge leaves the pipes to a thread and watches the clock.
        thread::Builder::new().spawn(move || converse(pipes, &asked, &answered))?;
        Ok(program)
    }

    pub fn ask(&mut self, state: State, deadline: Instant) -> Result<i64, Fault> {
        // If the conversation is over, receiving says so.
        let _ = self.questions.as_ref().map(|questions| questions.send(state));
        match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => match line.parse() {
                Ok(answer) => Ok(answer),
                Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(i64::MAX),
                Err(error) if *error.kind() == IntErrorKind::NegOverflow => Ok(i64::MIN),
                Err(_) => Err(Fault::Garbled(state, line)),
            },
            Err(RecvTimeoutError::Timeout) => Err(Fault::Slow(state)),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.wait(deadline)?.map_or(Fault::Slow(state), |status| Fault::Stopped(state, status)))
            }
        }
    }

    /// Closes the player's input, and gives its status if it exits in time.
    pub fn wait(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        self.questions = None;
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(status);
            }
            thread::sleep(Duration::from_micros(100));
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // SAFETY: `kill` touches no memory. The child has not been reaped, so its number
            // still names the process group that it leads.
            #[cfg(unix)]
            unsafe {
                libc::kill(-self.child.id().cast_signed(), libc::SIGKILL);
            }
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

/// Passes on each question and the next line that is not blank, until either side hangs up.
fn converse(
    (mut input, output): (ChildStdin, ChildStdout),
    asked: &Receiver<State>,
    answered: &SyncSender<String>,
) {
    let mut output = BufReader::new(output);
    for state in asked {
        // A player that has closed its input may still have written answers.
        let _ = input.write_all(format!("{state}\n").as_bytes());
        if next_line(&mut output).is_none_or(|line| answered.send(line).is_err()) {
            return;
        }
    }
    drop(input);
    // A player that prints on its way out must not die of a closed pipe.
    let _ = io::copy(&mut output, &mut io::sink());
}

fn next_line(output: &mut impl BufRead) -> Option<String> {
    loop {
        let mut line = Vec::new();
        output.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&bytes| bytes > 0)?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            return Some(line.into());
        }
    }
}

/// The shell leads a process group, so that a time-out also ends whatever it has started.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(command).process_group(0);
    // Ctrl-C does not reach another group, so the player is told to die with the judge.
    // SAFETY: between fork and exec, the closure makes one system call and allocates nothing.
    #[cfg(target_os = "linux")]
    unsafe {
        shell.pre_exec(|| match libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        });
    }
    shell
}

#[cfg(not(unix))]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.arg("/C").arg(command);
    shell
}
