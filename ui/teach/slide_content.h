#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace ql {

/// Something to do on a slide, by a click or by its key.
struct Offer {
    enum class Width : std::uint8_t { Own, Half, Full };

    /// Plain text. With none it has no button, as the slide has one of its own for it.
    QString words;
    std::function<void()> take;
    bool isEnabled = true;
    Width width = Width::Own;
    /// A capital letter. With none, the offers are numbered.
    QChar key = {};
};

/// How much of the run a slide shows.
enum class RunView : std::uint8_t {
    None,
    Stage,
    /// The chart, or whatever else is open under the stage.
    Detail,
    Both
};

/// What the projector shows, from top to bottom. Any of it may be missing.
struct SlideContent {
    QString title = {};
    /// Beside the title, in place of the clock.
    QString aside = {};
    /// HTML, as large as fits.
    QString words = {};
    /// With everything revealed, if the size is to stay the same until then.
    QString fullest = {};
    RunView run = RunView::None;
    /// HTML that takes the place of the run's detail.
    QString figures = {};
    /// A part of the window, enlarged. It stays its maker's.
    QPointer<QWidget> form = {};
    /// Its type, compared with the smallest.
    int formPercent = 100;
    /// HTML: a goal or a verdict.
    QString note = {};
    QList<Offer> offers = {};
};

} // namespace ql
