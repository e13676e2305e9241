//! Files' bytes as text, and tables as CSV.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use readers::csv::{self, Field};
use readers::encoding::decode_in_region;

#[test]
fn short_files_are_read_in_the_encodings_that_people_save() {
    for (text, encoding, region) in [
        ("a,苹果\r\nb,猫", GBK, ""),
        ("地图\n1，2,0,3", GBK, "US"),
        ("apple\t苹果\r\n", GBK, "CN"),
        ("café,élan", WINDOWS_1252, ""),
        ("pää;head\njää;ice\nsää;weather\nkesä;summer", WINDOWS_1252, ""),
        ("cheese;Käse\nsize;Größe\nsummer;été\ngirl;Mädchen", WINDOWS_1252, ""),
        ("lighthouse;маяк\nkettle;чайник\nladder;лестница", WINDOWS_1251, ""),
        ("apple,蘋果\ncat,貓", BIG5, "TW"),
        ("apple,りんご\ncat,猫", SHIFT_JIS, "JP"),
        ("apple,사과\ncat,고양이", EUC_KR, "KR"),
        ("apple,苹果\0\ncat,猫", UTF_8, ""),
    ] {
        assert_eq!(decode_in_region(&encoding.encode(text).0, region), (text.into(), encoding));
    }
}

#[test]
fn a_byte_order_mark_decides_and_is_no_part_of_the_text() {
    let marked = "\u{feff}apple\t苹果";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect();
    for bytes in [Vec::from(marked), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(decode_in_region(&bytes, "").0, "apple\t苹果");
    }
}

#[test]
fn in_a_csv_file_text_stays_text() {
    let texts = |texts: &[&str]| texts.iter().map(|&text| Field::Text(text.into())).collect();
    let rows = [
        texts(&["张三", "a \"b\", c", "e", "Nan"]),
        texts(&["=1+1", " @x", "-a", "007", "1e+5", "7/10"]),
        vec![Field::Empty, Field::Number(90)],
    ];
    let lines = [r#""张三","a ""b"", c","e","Nan""#, r#""'=1+1","' @x","'-a","'007","'1e+5","'7/10""#, ",90"];
    assert_eq!(csv::write(&rows), format!("\u{feff}{}\r\n", lines.join("\r\n")));
}
