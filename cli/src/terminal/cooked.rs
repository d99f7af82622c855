//! Reads entries with the terminal's own line editing (cooked mode), which writes no escape codes.

use std::io::{self, BufRead, Write};

const CTRL_C: u8 = 3;

/// The next line, or none after Ctrl-D. Ctrl-C clears what has been typed, and on an empty line
/// is like Ctrl-D.
pub fn read_line(prompt: &str) -> io::Result<Option<String>> {
    #[cfg(unix)]
    let _mode = unix::CtrlCEndsLine::set()?;
    let (mut input, mut out) = (io::stdin().lock(), anstream::stdout());
    let mut line = Vec::new();
    loop {
        if line.is_empty() {
            write!(out, "{prompt}")?;
            out.flush()?;
        }
        let typed = match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => &[],
            typed => typed?,
        };
        let end = typed.iter().position(|byte| matches!(*byte, b'\n' | CTRL_C));
        let count = end.map_or(typed.len(), |end| end + 1);
        line.extend(&typed[..count]);
        input.consume(count);
        match line[..] {
            [.., b'\n'] => return Ok(Some(String::from_utf8_lossy(&line).trim_end().to_owned())),
            _ if count == 0 || line == [CTRL_C] => return writeln!(out).map(|()| None),
            [.., CTRL_C] => {
                line.clear();
                writeln!(out)?;
            }
            _ => {}
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::io;

    use rustix::termios::{OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr};

    /// `_POSIX_VDISABLE`.
    const NO_KEY: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };

    /// While this lives, Ctrl-C ends a line and sends no signal. A signal would hide whether the
    /// line was empty, and would kill the other programs of a pipeline.
    pub struct CtrlCEndsLine(Termios);

    impl CtrlCEndsLine {
        pub fn set() -> io::Result<Self> {
            let original = tcgetattr(io::stdin())?;
            let mut mode = original.clone();
            mode.special_codes[SpecialCodeIndex::VINTR] = NO_KEY;
            mode.special_codes[SpecialCodeIndex::VEOL] = super::CTRL_C;
            tcsetattr(io::stdin(), OptionalActions::Now, &mode)?;
            Ok(Self(original))
        }
    }

    impl Drop for CtrlCEndsLine {
        fn drop(&mut self) {
            // The terminal may be gone.
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
        }
    }
}
