import "../../crates/lowwater-tutor/src/lesson/page.css";
