//! Collects a program's stdout or stderr while it runs.

use std::io::Read;
use std::mem::take;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// The longest wait for a stream's end. Only a process that has escaped its family can hold a pipe
/// open for this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// How much is kept of the start of a long output, and at least of its end.
pub const KEPT: usize = 1 << 20;

/// What a program has printed.
#[derive(Clone, Default)]
pub struct Output {
    /// The text, or of a long output its start and its end.
    pub text: String,
    pub lost_lines: usize,
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

impl Output {
    /// Adds what a later run has printed, while there is room.
    pub fn append(&mut self, later: &Self) {
        if self.text.len() < KEPT {
            self.text += &later.text;
        } else {
            self.lost_lines += line_ends(later.text.as_bytes());
        }
        self.lost_lines += later.lost_lines;
    }

    /// The output's first and last megabyte, with `...` for the rest.
    pub fn ends(&self) -> Self {
        let text = &self.text;
        if text.len() <= 2 * KEPT {
            return self.clone();
        }
        let boundary = |near| (near..).find(|&at| text.is_char_boundary(at)).unwrap_or(near);
        let gap = boundary(KEPT)..boundary(text.len() - KEPT);
        let lost_lines = self.lost_lines + line_ends(text[gap.clone()].as_bytes());
        Self { text: format!("{}...{}", &text[..gap.start], &text[gap.end..]), lost_lines }
    }

    pub fn line_count(&self) -> usize {
        self.text.lines().count() + self.lost_lines
    }
}

pub struct Stream {
    /// The bytes that are kept, and the number of lines that are not.
    collected: Arc<Mutex<(Vec<u8>, usize)>>,
    /// A channel that is closed at the end of the stream. Nothing is sent on it.
    end: Receiver<()>,
}

impl Stream {
    /// Starts to read a pipe, and keeps `kept` of its first bytes and at least as many of its last.
    pub fn collect(mut pipe: impl Read + Send + 'static, kept: usize) -> Self {
        let (sender, end) = mpsc::channel();
        let stream = Self { collected: Arc::default(), end };
        let collected = Arc::clone(&stream.collected);
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let (bytes, lost_lines) = &mut *collected.lock().unwrap();
                bytes.extend(&buffer[..count]);
                if bytes.len() > 3 * kept {
                    *lost_lines += line_ends(bytes.drain(kept..2 * kept).as_slice());
                }
            }
            drop(sender);
        });
        stream
    }

    /// Whether this many bytes are kept by now.
    pub fn has(&self, bytes: usize) -> bool {
        self.collected.lock().unwrap().0.len() >= bytes
    }

    pub fn wait_for_end(&self, patience: Duration) {
        // In steps, so that a pause of this program uses up only one of them.
        const STEPS: u32 = 10;
        for _ in 0..STEPS {
            let _ = self.end.recv_timeout(patience / STEPS);
        }
    }

    pub fn finish(self) -> Output {
        self.wait_for_end(PATIENCE);
        let (bytes, lost_lines) = take(&mut *self.collected.lock().unwrap());
        Output { text: String::from_utf8_lossy(&bytes).into_owned(), lost_lines }
    }
}
