//! Colours.

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The colours that passages and games may name.
pub fn named_color(name: &str) -> Option<Rgb> {
    Some(match name {
        "red" => [220, 70, 70],
        "blue" => [80, 130, 230],
        "green" => [70, 170, 80],
        "yellow" => [200, 170, 40],
        "purple" | "magenta" => [170, 100, 220],
        "orange" => [230, 130, 40],
        "gray" | "grey" => [135, 135, 135],
        "cyan" => [40, 170, 190],
        "pink" => [230, 110, 170],
        "brown" => [150, 100, 60],
        "navy" => [0, 0, 128],
        "black" => [0, 0, 0],
        "white" => [255, 255, 255],
        _ => return None,
    })
}
