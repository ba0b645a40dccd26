#include "shell/window/Preferences.h"

#include "kit/actions/Actions.h"
#include "kit/look/Theme.h"

namespace palanca {
namespace {

constexpr int projectorZoom = 5;
constexpr Setting<bool> showInsideSetting{"showInside", true};

int withinZoomLimits(int zoom) { return std::clamp(zoom, -2, 10); }

} // namespace

Preferences::Preferences(Workspace& workspace, Actions& actions, QObject* parent)
    : QObject(parent), m_workspace(workspace) {
    bind(actions.mute, settings::muted);
    bind(actions.calm, settings::calm);
    bind(actions.touchButtons, settings::touchButtons);
    bind(actions.autoBuild, settings::autoBuild);
    bind(actions.showInside, showInsideSetting);

    actions.darkTheme->setChecked(&Theme::present() == &Theme::dark());
    connect(actions.darkTheme, &QAction::triggered, this,
            [this](bool dark) { m_workspace.set(settings::theme, dark ? "dark" : "light"); });
    connect(actions.zoomIn, &QAction::triggered, this,
            [this] { zoomTo(m_workspace.get(settings::zoom) + 1); });
    connect(actions.zoomOut, &QAction::triggered, this,
            [this] { zoomTo(m_workspace.get(settings::zoom) - 1); });
    connect(actions.zoomReset, &QAction::triggered, this, [this] { zoomTo(0); });
    bindProjector(actions.projector);
    connect(&workspace, &Workspace::settingChanged, this, [this] { applyLook(m_workspace); });
}

void Preferences::applyLook(const Workspace& workspace) {
    const QString name = workspace.get(settings::theme);
    const Theme& theme = name.isEmpty()   ? Theme::present()
                         : name == "dark" ? Theme::dark()
                                          : Theme::light();
    theme.apply(withinZoomLimits(workspace.get(settings::zoom)));
}

void Preferences::bind(QAction* action, Setting<bool> setting) {
    action->setChecked(m_workspace.get(setting));
    connect(action, &QAction::triggered, this,
            [this, setting](bool on) { m_workspace.set(setting, on); });
    connect(&m_workspace, &Workspace::settingChanged, action,
            [this, action, setting] { action->setChecked(m_workspace.get(setting)); });
}

/// It is only a large zoom, so the other zoom keys go on working, and can switch it off.
void Preferences::bindProjector(QAction* action) {
    const auto show = [this, action] {
        const int zoom = m_workspace.get(settings::zoom);
        action->setChecked(zoom >= projectorZoom);
        if (zoom < projectorZoom) m_deskZoom = zoom;
    };
    show();
    connect(&m_workspace, &Workspace::settingChanged, action, show);
    connect(action, &QAction::triggered, this,
            [this](bool on) { zoomTo(on ? projectorZoom : m_deskZoom); });
}

void Preferences::zoomTo(int zoom) { m_workspace.set(settings::zoom, withinZoomLimits(zoom)); }

} // namespace palanca
