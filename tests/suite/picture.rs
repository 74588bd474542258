//! Reads the pictures on a printed page back into shapes and numerals.

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::node::Attributes;
use svg::node::element::path::{Command, Data};
use svg::node::element::tag::Type;
use svg::parser::Event;

/// What stands before each picture in the SVG of a page.
const EMBEDDED: &str = "data:image/svg+xml;base64,";

/// In millimetres from the top left of a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Default)]
pub struct Picture {
    pub shapes: Vec<Shape>,
    pub numerals: Vec<Numeral>,
    /// All else that is written on it.
    pub words: Vec<String>,
}

/// One unbroken mark of a pen.
pub struct Shape {
    pub form: Form,
    /// The ends of its sides and arcs.
    pub points: Vec<Point>,
    pub is_filled: bool,
    /// The width of its line.
    pub weight: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Straight lines that enclose nothing.
    Stroke,
    Polygon,
    /// A rectangle with round corners.
    Rounded,
    Circle,
}

pub struct Numeral {
    pub value: u64,
    /// About its middle.
    pub at: Point,
}

impl Point {
    fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }
}

impl Shape {
    /// The top left and bottom right of the rectangle around it.
    fn bounds(&self) -> [Point; 2] {
        let corner = |pick: fn(f32, f32) -> f32| Point {
            x: self.points.iter().map(|point| point.x).reduce(pick).unwrap(),
            y: self.points.iter().map(|point| point.y).reduce(pick).unwrap(),
        };
        let [least, most] = [corner(f32::min), corner(f32::max)];
        if self.form == Form::Circle {
            // Its points are only the two ends of a level diameter.
            let radius = (most.x - least.x) / 2.0;
            return [least.moved(0.0, -radius), most.moved(0.0, radius)];
        }
        [least, most]
    }

    pub fn centre(&self) -> Point {
        let [least, most] = self.bounds();
        Point {
            x: least.x.midpoint(most.x),
            y: least.y.midpoint(most.y),
        }
    }

    pub fn surrounds(&self, Point { x, y }: Point) -> bool {
        let [least, most] = self.bounds();
        (least.x..=most.x).contains(&x) && (least.y..=most.y).contains(&y)
    }
}

impl Picture {
    /// The pictures in the SVG of a page, in the order in which they are printed.
    pub fn all_on(page: &str) -> Vec<Self> {
        let decode = |after: &str| {
            let bytes = BASE64_STANDARD.decode(after.split('"').next().unwrap()).unwrap();
            Self::read(&String::from_utf8(bytes).unwrap())
        };
        page.split(EMBEDDED).skip(1).map(decode).collect()
    }

    pub fn with_form(&self, form: Form) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.form == form)
    }

    /// The straight lines that are neither level nor upright, of which crosses are made.
    pub fn slashes(&self) -> impl Iterator<Item = &Shape> {
        self.with_form(Form::Stroke).filter(|stroke| {
            matches!(stroke.points[..], [from, to] if from.x != to.x && from.y != to.y)
        })
    }

    pub fn crosses_out(&self, shape: &Shape) -> bool {
        self.slashes().any(|slash| shape.surrounds(slash.centre()))
    }

    /// The numbers that are written inside a shape.
    pub fn numbers_in(&self, shape: &Shape) -> Vec<u64> {
        let inside = self.numerals.iter().filter(|numeral| shape.surrounds(numeral.at));
        inside.map(|numeral| numeral.value).collect()
    }

    fn read(source: &str) -> Self {
        let mut picture = Self::default();
        let mut origins = vec![Point::default()];
        let mut text_at = Point::default();

        for event in svg::read(source).unwrap() {
            let origin = origins[origins.len() - 1];
            match event {
                Event::Tag("g", Type::Start, group) => {
                    origins.push(translated(origin, &group));
                }
                Event::Tag("g", Type::End, _) => {
                    origins.pop();
                }
                Event::Tag("path", _, path) => {
                    picture.shapes.extend(shapes(origin, &path))
                }
                Event::Tag("text", Type::Start, text) => {
                    let baseline = origin.moved(length(&text, "x"), length(&text, "y"));
                    text_at = baseline.moved(0.0, -length(&text, "font-size") / 3.0);
                }
                Event::Text(text) => {
                    if let Ok(value) = text.trim().parse() {
                        picture.numerals.push(Numeral { value, at: text_at });
                    } else {
                        picture.words.push(text.trim().to_owned());
                    }
                }
                _ => {}
            }
        }
        picture
    }
}

fn length(attributes: &Attributes, name: &str) -> f32 {
    attributes.get(name).map_or(0.0, |value| value.parse().unwrap())
}

/// The origin within a group.
fn translated(origin: Point, group: &Attributes) -> Point {
    let Some(transform) = group.get("transform") else { return origin };
    let shift = transform.strip_prefix("translate(").unwrap().trim_end_matches(')');
    let (x, y) = shift.split_once(' ').unwrap();
    origin.moved(x.parse().unwrap(), y.parse().unwrap())
}

/// The separate shapes of one path.
fn shapes(origin: Point, path: &Attributes) -> Vec<Shape> {
    use svg::node::element::path::Position::{Absolute, Relative};

    let mut shapes = Vec::new();
    for command in Data::parse(&path["d"]).unwrap().iter() {
        if matches!(command, Command::Move(..)) {
            shapes.push(Shape {
                form: Form::Stroke,
                points: Vec::new(),
                is_filled: &*path["fill"] != "none",
                weight: length(path, "stroke-width"),
            });
        }

        let shape = shapes.last_mut().unwrap();
        match command {
            Command::Move(Absolute, to) | Command::Line(Absolute, to) => {
                shape.points.push(origin.moved(to[0], to[1]));
            }
            Command::EllipticalArc(Absolute, arc) => {
                shape.form = Form::Rounded;
                shape.points.push(origin.moved(arc[5], arc[6]));
            }
            Command::EllipticalArc(Relative, arc) => {
                shape.form = Form::Circle;
                let from = shape.points[shape.points.len() - 1];
                shape.points.push(from.moved(arc[5], arc[6]));
            }
            Command::Close if shape.form == Form::Stroke => shape.form = Form::Polygon,
            Command::Close => {}
            other => panic!("{other:?} cannot be read yet"),
        }
    }
    shapes
}
