//! Splits a stream of bytes into lines, without ever holding more than one line's limit.

pub struct Lines {
    limit: usize,
    line: Vec<u8>,
    is_too_long: bool,
}

pub struct TooLong;

impl Lines {
    pub fn new(limit: usize) -> Lines {
        Lines {
            limit,
            line: Vec::new(),
            is_too_long: false,
        }
    }

    /// The lines that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<String, TooLong>> {
        let mut lines = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = piece.strip_suffix(b"\n");
            self.is_too_long |= self.line.len() + text.unwrap_or(piece).len() > self.limit;
            if !self.is_too_long {
                self.line.extend(text.unwrap_or(piece));
            }
            lines.extend(text.map(|_| self.take()));
        }
        lines
    }

    /// A last line with no line end.
    pub fn rest(&mut self) -> Option<Result<String, TooLong>> {
        (self.is_too_long || !self.line.is_empty()).then(|| self.take())
    }

    fn take(&mut self) -> Result<String, TooLong> {
        let line = std::mem::take(&mut self.line);
        if std::mem::take(&mut self.is_too_long) {
            return Err(TooLong);
        }
        Ok(String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .trim_end_matches('\r')
            .to_owned())
    }
}
