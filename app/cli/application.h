#pragma once

namespace railyard::cli {

/// Owns the Qt application object for the duration of main(). It loads no fonts and no platform plugin.
class Application {
public:
    Application(int &argc, char **argv);
    ~Application();
    Application(const Application &) = delete;
    Application &operator=(const Application &) = delete;
};

/// Replaces the application object with one that can draw without a display.
void enableOffscreenRendering();

} // namespace railyard::cli
