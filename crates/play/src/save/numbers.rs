//! A save's body is a run of unsigned LEB128 numbers.

use super::envelope::damaged;
use rules::board::{Board, Cell};
use rules::error::Error;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, mut value: u32) {
        while value >= 128 {
            self.0.push(value as u8 | 128);
            value >>= 7;
        }
        self.0.push(value as u8);
    }

    pub fn numbers(&mut self, values: &[u32]) {
        values.iter().for_each(|&value| self.number(value));
    }

    pub fn cells(&mut self, board: &Board, cells: [Cell; 2]) {
        self.numbers(&cells.map(|cell| board.index(cell) as u32));
    }
}

/// Each method takes the name of the field, for the error that says where a save is damaged.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn number(&mut self, field: &str, max: u32) -> Result<u32, Error> {
        let mut value = 0u64;
        for shift in (0..35).step_by(7) {
            let Some(&byte) = self.0.split_off_first() else { break };
            value |= u64::from(byte & 127) << shift;
            if byte < 128 && value <= max.into() {
                return Ok(value as u32);
            } else if byte < 128 {
                break;
            }
        }
        Err(damaged(field))
    }

    pub fn any(&mut self, field: &str) -> Result<u32, Error> {
        self.number(field, u32::MAX)
    }

    pub fn up_to(&mut self, field: &str, max: usize) -> Result<usize, Error> {
        Ok(self.number(field, max as u32)? as usize)
    }

    pub fn cells(&mut self, field: &str, board: &Board) -> Result<[Cell; 2], Error> {
        let mut cell = || self.up_to(field, board.area() - 1).map(|index| board.cell(index));
        Ok([cell()?, cell()?])
    }

    /// A length, and that many bytes.
    pub fn bytes(&mut self, field: &str) -> Result<&'a [u8], Error> {
        let length = self.any(field)? as usize;
        self.0.split_off(..length).ok_or_else(|| damaged(field))
    }

    pub fn end(&self, field: &str) -> Result<(), Error> {
        if self.0.is_empty() { Ok(()) } else { Err(damaged(field)) }
    }
}
