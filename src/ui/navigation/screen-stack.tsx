import { Component, type ComponentType, memo, type ReactElement, type ReactNode } from 'react';
import { Layer } from '../components/layer.tsx';
import { ReturnsContext } from '../hooks/use-fresh.ts';
import { useNavigation, useNavigator } from '../hooks/use-services.ts';
import { SCREENS } from '../screens/index.ts';
import type { Route, Routes } from './routes.ts';

function elementOf<Name extends keyof Routes>(route: { screen: Name } & Routes[Name]): ReactElement {
  const Screen: ComponentType<Routes[Name]> = SCREENS[route.screen];
  const props: Routes[Name] = route;
  return <Screen key={route.screen} {...props} />;
}

const RoutedScreen = memo(({ route }: { route: Route }) => elementOf(route));

class ErrorBoundary extends Component<{ onError(error: unknown): void; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** Shows the top screen. Those under it stay mounted, and so keep their searches and their places. */
export function ScreenStack(): ReactElement[] {
  const navigator = useNavigator();
  const { stack } = useNavigation();

  function closeFailed(error: unknown): void {
    if (stack.length === 1) throw error;
    navigator.back();
    navigator.report(error);
  }

  return stack.map(({ id, route, returns }, index) => (
    <Layer key={id} isShown={index === stack.length - 1}>
      <ErrorBoundary onError={closeFailed}>
        <ReturnsContext value={returns}>
          <RoutedScreen route={route} />
        </ReturnsContext>
      </ErrorBoundary>
    </Layer>
  ));
}
