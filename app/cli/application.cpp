#include "app/cli/application.h"

#include "model/core/application_setup.h"

#include <QGuiApplication>

#include <array>

namespace railyard::cli {

Application::Application(int &argc, char **argv)
{
    new QCoreApplication(argc, argv); // Qt keeps the pointer, as instance().
    initializeApplication();
}

Application::~Application()
{
    delete QCoreApplication::instance();
}

void enableOffscreenRendering()
{
    // Dummy arguments: QGuiApplication would consume real options such as -style.
    static int argc = 1;
    static char name[] = "railyard-cli";
    static std::array<char *, 2> argv{name, nullptr};
    delete QCoreApplication::instance();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // The GTK theme would look for a display.
    new QGuiApplication(argc, argv.data());
    initializeApplication();
}

} // namespace railyard::cli
