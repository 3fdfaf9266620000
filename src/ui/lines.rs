//! Splits a stream of bytes into lines, without ever holding more than one line's limit.

/// Reads lines from bytes that come in pieces of any size.
pub struct Lines {
    limit: usize,
    /// Whether a CR ends a line by itself.
    ends_at_return: bool,
    is_after_return: bool,
    line: Vec<u8>,
    is_too_long: bool,
}

/// A line was over the limit, and has been thrown away.
#[derive(Debug, PartialEq)]
pub struct TooLong;

impl Lines {
    /// Lines end in LF or CR LF. A lone CR is part of its line, as JSON takes it for a space.
    pub fn new(limit: usize) -> Lines {
        Lines {
            limit,
            ends_at_return: false,
            is_after_return: false,
            line: Vec::new(),
            is_too_long: false,
        }
    }

    /// Lines end in LF, CR LF or a lone CR. None waits for the byte after its CR.
    pub fn with_any_ending(limit: usize) -> Lines {
        Lines {
            ends_at_return: true,
            ..Lines::new(limit)
        }
    }

    /// The lines that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<String, TooLong>> {
        bytes.iter().filter_map(|&byte| self.push(byte)).collect()
    }

    /// The line that this byte completes, if it does.
    pub fn push(&mut self, byte: u8) -> Option<Result<String, TooLong>> {
        if self.is_after_return && byte == b'\n' {
            self.is_after_return = false;
            return None;
        }
        self.is_after_return = self.ends_at_return && byte == b'\r';
        if self.is_after_return || byte == b'\n' {
            return Some(self.take());
        }
        if self.line.len() < self.limit {
            self.line.push(byte);
        } else {
            self.is_too_long = true;
        }
        None
    }

    /// A last line with no line end.
    pub fn rest(&mut self) -> Option<Result<String, TooLong>> {
        (self.is_too_long || !self.line.is_empty()).then(|| self.take())
    }

    fn take(&mut self) -> Result<String, TooLong> {
        let line = std::mem::take(&mut self.line);
        if self.is_too_long {
            self.is_too_long = false;
            return Err(TooLong);
        }
        Ok(String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .trim_end_matches('\r')
            .to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::{Lines, TooLong};

    #[test]
    fn any_ending_ends_one_line_wherever_the_reads_are_split() {
        let text = b"a\rb\r\n\r\nc\n\rtoo long\r\nd\r";
        let wanted = ["a", "b", "", "c", "", "?", "d"];
        for split in 0..text.len() {
            let mut reader = Lines::with_any_ending(1);
            let mut lines = reader.feed(&text[..split]);
            lines.extend(reader.feed(&text[split..]));
            let texts: Vec<&str> = lines
                .iter()
                .map(|line| line.as_deref().unwrap_or("?"))
                .collect();
            assert_eq!(texts, wanted, "split at {split}");
            assert_eq!(reader.rest(), None);
        }
    }

    #[test]
    fn a_lone_return_does_not_end_a_line_of_json() {
        let lines = Lines::new(8).feed(b"{\r}\r\n123456789\n");
        assert_eq!(lines, [Ok("{\r}".to_owned()), Err(TooLong)]);
    }
}
