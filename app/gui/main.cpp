#include "model/core/application_setup.h"
#include "views/window/main_window.h"
#include "views/window/view_actions.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char **argv)
{
    using namespace railyard;
    const QApplication application(argc, argv);
    initializeApplication();
    QApplication::setDesktopFileName("org.railyard.Railyard");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A plan to open, or a capture to import."), "[FILE]");
    parser.process(application);

    applySavedTheme();
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments()); });
    return QApplication::exec();
}
