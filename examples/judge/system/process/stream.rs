//! Collects a program's stdout or stderr while it runs.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// Only a process that has escaped its family can hold a pipe open for this long.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Stream {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent. It is closed at the end of the stream.
    end: Receiver<()>,
}

impl Stream {
    /// Closes the pipe after `most` bytes, and keeps at least the last `kept` of them.
    pub fn collect(pipe: Option<impl Read + Send + 'static>, most: u64, kept: usize) -> Self {
        let (sender, end) = mpsc::channel();
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        if let Some(mut pipe) = pipe.map(|pipe| pipe.take(most)) {
            let bytes = Arc::clone(&bytes);
            thread::spawn(move || {
                let mut buffer = [0; 1 << 16];
                while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                    let mut bytes = bytes.lock().unwrap();
                    bytes.extend(&buffer[..count]);
                    if bytes.len() > 2 * kept {
                        bytes.drain(..kept);
                    }
                }
                drop(sender);
            });
        }
        Self { bytes, end }
    }

    pub fn wait_for_end(&self, patience: Duration) {
        let _ = self.end.recv_timeout(patience);
    }

    pub fn finish(self) -> String {
        self.wait_for_end(PATIENCE);
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
