#include "app/redis_options.h"
#include "ui/course/course_pane.h"
#include "ui/preferences/preferences.h"
#include "ui/text/text.h"
#include "ui/widgets/screen_reader.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace ql::cli {

namespace {

/// Without one, Qt would abort with a message about plugins.
bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
#endif
}

class WindowCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        addText(program, windowArgument, file_, "", Text::tr("A scenario file, or a lesson's file or folder"));
        redis_.declare(program, RedisOptions::Server::UrlOrPrivate);
        return &program;
    }

    [[nodiscard]] Needs needs() const override { return hasDisplay() ? Needs::Display : Needs::Core; }

    int execute(Translator& translator) override {
        if (!hasDisplay()) {
            if (!file_.empty()) {
                loadScenario(file_, Ending::Optional); // Most likely a mistyped command.
            }
            throw std::runtime_error(
                Text::tr("There is no display to open the window on. The commands in queuelab --help work without one.")
                    .toStdString());
        }
        preferences::comfort().makeCurrent();
        preferences::apply(preferences::theme());
        parts::prepareForScreenReaders();
        MainWindow window(translator);
        window.showOnScreen();
        if (!file_.empty()) {
            window.openScenario(toQString(file_));
        } else {
            window.restoreScenario();
        }
        if (redis_.isGiven()) {
            window.coursePane().hide();
            window.runs().launcher.useRedis({redis_.isPrivate() ? std::nullopt : std::optional(redis_.address())});
        }
        return QApplication::exec();
    }

private:
    std::string file_;
    RedisOptions redis_;
};

} // namespace

std::unique_ptr<Subcommand> windowCommand() {
    return std::make_unique<WindowCommand>();
}

} // namespace ql::cli
