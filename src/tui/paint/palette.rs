//! Every colour by name, with what stands in for it on a poorer terminal.

use ratatui::style::Color;

/// What a colour becomes among the terminal's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Own {
    Background,
    Foreground,
    /// For marks only: on some colour schemes, words in it could not be read.
    Mark(Color),
    /// Readable on every scheme.
    Word(Color),
}

/// What stands in for a colour on a poorer terminal.
pub struct StandIns {
    /// One of the fixed colours 16 to 255, chosen by eye.
    pub fixed: Color,
    pub own: Own,
}

/// Makes a constant of each row of the table below, and the two ways to look a row up.
macro_rules! palette {
    ($($name:ident $($letter:literal)? = $rgb:literal, $fixed:literal, $own:expr;)*) => {
        $(pub const $name: Color = Color::from_u32($rgb);)*

        /// A colour that is not in the palette stands for itself.
        pub fn stand_ins(colour: Color) -> StandIns {
            use {Color::*, Own::*};
            match colour {
                $($name => StandIns { fixed: Indexed($fixed), own: $own },)*
                _ => StandIns { fixed: colour, own: Word(colour) },
            }
        }

        /// The colour that a letter stands for in a sprite.
        pub fn of_letter(letter: char) -> Option<Color> {
            match letter {
                $($($letter => Some($name),)?)*
                _ => None,
            }
        }
    };
}

palette! {
    // Name, letter in sprites = 24-bit colour, fixed colour, the terminal's own.
    // tmux rounds a 24-bit colour to the nearest fixed one, which makes a dull colour grey.
    NIGHT      'k' = 0x1b1210, 233, Background;
    PLANK      'p' = 0x2e1c13, 234, Background;
    WALL       'w' = 0x3a2418, 235, Background;
    LAMPLIGHT      = 0x58391f, 237, Background;
    DARK_WOOD  'R' = 0x602f17,  94, Background;
    WOOD       'r' = 0x8a5a2b, 130, Foreground;
    TAN        't' = 0xb9833f, 137, Foreground;
    FELT           = 0x14632c,  22, Background;
    DARK_FELT      = 0x124024, 234, Background;

    WHITE      'W' = 0xffffff, 231, Foreground;
    IVORY      'i' = 0xf4ecd8, 230, Foreground;
    PAPER          = 0xe8dcc0, 223, Foreground;
    SHADE      'I' = 0xd4c7a6, 187, Foreground;
    DIM            = 0xa89878, 144, Foreground;
    GOLD       'g' = 0xf2b833, 214, Mark(Yellow);
    RED            = 0xff6b57, 203, Word(LightRed);
    BLOOD      'x' = 0xc22f26, 124, Word(LightRed);
    DARK_BLOOD 'X' = 0x7e1f1a,  88, Background;
    STONE      'Z' = 0x9a9a94, 247, Foreground;
    DARK_STONE 'z' = 0x62626a, 241, Foreground;
    WATER      'u' = 0x7fb8e8, 111, Foreground;

    MIDNIGHT       = 0x16124a,  17, Background;
    DUSK           = 0x441856,  53, Background;
    PLUM       '1' = 0x7a2456,  89, Background;
    EMBER      '2' = 0xb5473a, 167, Foreground;
    SUNSET     '3' = 0xe8853a, 208, Foreground;
    AMBER      '4' = 0xf6c35a, 221, Foreground;
    SUN        'l' = 0xffefb5, 229, Foreground;
    SAND           = 0xc98f4e, 179, Foreground;
    MESA       'M' = 0x6e2c22,  52, Foreground;
    CACTUS     'v' = 0x3f8a48,  28, Foreground;
    DARK_CACTUS 'V' = 0x2a5e36, 22, Foreground;

    LIPS       'm' = 0xa2453a, 131, Foreground;
    EYE        'e' = 0x140c0a,  16, Foreground;
    GINGER     'o' = 0xc8582a, 166, Foreground;
    BROWN          = 0x74441f,  94, Foreground;
    SKIN_1         = 0xf0c090, 223, Foreground;
    SKIN_2         = 0xe8b088, 216, Foreground;
    SKIN_3         = 0xc68a5a, 173, Foreground;
    SKIN_4         = 0x9a6440, 137, Foreground;
    SKIN_5         = 0x7a4a2e,  95, Foreground;

    SKY            = 0x5fc8e8,  81, Mark(Cyan);
    PINK           = 0xf08fd0, 212, Mark(Magenta);
    LIME           = 0x8fd96a, 113, Mark(Green);
    LEMON          = 0xf0d84a, 227, Mark(Yellow);
    VIOLET         = 0xa9a4ff, 147, Mark(Blue);
    PEACH          = 0xff9d5c, 215, Mark(Red);
    MINT           = 0x6ee0c0, 122, Mark(LightCyan);
    SILVER         = 0xe8e8e8, 254, Foreground;
    ROSE           = 0xff8a8a, 210, Mark(LightRed);
    COBALT         = 0x6a9cff,  75, Mark(LightBlue);
    ORCHID         = 0xd486ff, 177, Mark(LightMagenta);
    MOSS           = 0xb8c04a, 143, Mark(LightGreen);
    DARK_ROSE      = 0x8a3c44,  95, Foreground;
    DARK_COBALT    = 0x2f4c90,  25, Foreground;
    DARK_ORCHID    = 0x66388a,  54, Foreground;
    DARK_MOSS      = 0x5c6220,  58, Foreground;
    DARK_SKY       = 0x2f6474,  24, Foreground;
    DARK_PINK      = 0x784768,  96, Foreground;
    DARK_LIME      = 0x476c35,  64, Foreground;
    DARK_LEMON     = 0x86761f, 100, Foreground;
    DARK_VIOLET    = 0x54527f,  60, Foreground;
    DARK_PEACH     = 0x96522a, 130, Foreground;
    DARK_MINT      = 0x377060,  30, Foreground;
    DARK_SILVER    = 0x747474, 243, Foreground;
}

/// Whether a background of this colour still shows among the terminal's own colours.
pub fn is_lit(colour: Color) -> bool {
    stand_ins(colour).own != Own::Background
}

/// A colour, and the same in shadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shaded {
    pub light: Color,
    pub dark: Color,
}

impl Shaded {
    /// The colour of a letter in a sprite that belongs to a player of this colour.
    pub fn or_letter(self, letter: char) -> Option<Color> {
        match letter {
            'B' => Some(self.light),
            'C' => Some(self.dark),
            _ => of_letter(letter),
        }
    }
}

const fn shaded(light: Color, dark: Color) -> Shaded {
    Shaded { light, dark }
}

/// So many of the [`SEAT_COLOURS`] are the easiest to tell apart, and are taken first.
pub const FAVOURITES: usize = 7;

pub const SEAT_COLOURS: [Shaded; 12] = [
    shaded(SKY, DARK_SKY),
    shaded(PINK, DARK_PINK),
    shaded(LIME, DARK_LIME),
    shaded(LEMON, DARK_LEMON),
    shaded(VIOLET, DARK_VIOLET),
    shaded(PEACH, DARK_PEACH),
    shaded(MINT, DARK_MINT),
    shaded(SILVER, DARK_SILVER),
    shaded(ROSE, DARK_ROSE),
    shaded(COBALT, DARK_COBALT),
    shaded(MOSS, DARK_MOSS),
    shaded(ORCHID, DARK_ORCHID),
];
pub const SKIN_COLOURS: [Shaded; 4] = [
    shaded(SKIN_1, SKIN_3),
    shaded(SKIN_2, SKIN_3),
    shaded(SKIN_3, SKIN_4),
    shaded(SKIN_4, SKIN_5),
];
pub const HAT_COLOURS: [Shaded; 5] = [
    shaded(TAN, WOOD),
    shaded(SHADE, DIM),
    shaded(STONE, DARK_STONE),
    shaded(WOOD, BROWN),
    shaded(EMBER, MESA),
];
pub const HAIR_COLOURS: [Color; 5] = [BROWN, EYE, GINGER, AMBER, SHADE];

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether tmux rounds a colour to a grey, by the distances to its cube and to its ramp.
    fn turns_grey(colour: Color) -> bool {
        let Color::Rgb(r, g, b) = colour else { panic!("{colour} is not in 24 bits") };
        let rgb = [r, g, b].map(i32::from);
        let step = |value: i32| match value {
            ..48 => 0,
            48..114 => 95,
            _ => 55 + (value - 35) / 40 * 40,
        };
        let cube = rgb.map(step);
        let grey = 8 + ((rgb.iter().sum::<i32>() / 3 - 3) / 10).min(23) * 10;
        let distance = |to: [i32; 3]| (0..3).map(|nth| (to[nth] - rgb[nth]).pow(2)).sum::<i32>();
        cube == [cube[0]; 3] || distance([grey; 3]) < distance(cube)
    }

    #[test]
    fn the_felt_the_sunset_and_the_seats_keep_their_hue_in_tmux() {
        let scenery = [FELT, DARK_WOOD, MESA, MIDNIGHT, DUSK, PLUM, EMBER, SUNSET, AMBER, SAND];
        let seats = SEAT_COLOURS.map(|seat| seat.light).into_iter().filter(|&seat| seat != SILVER);
        for colour in scenery.into_iter().chain(seats) {
            assert!(!turns_grey(colour), "{colour}");
        }
        assert!(turns_grey(WALL));
    }

    #[test]
    fn a_colour_from_outside_the_palette_passes_through() {
        let colour = Color::Rgb(1, 2, 3);
        assert!(stand_ins(colour).fixed == colour && stand_ins(colour).own == Own::Word(colour));
    }
}
