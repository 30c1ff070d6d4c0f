import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Trainer } from '../../trainer/trainer.ts';
import type { Display } from '../display/display.ts';
import type { Host, Size } from '../host.ts';
import type { Navigation, Navigator } from '../navigation/navigator.ts';

/** What lives outside React, for as long as the app does. */
interface Services {
  trainer: Trainer;
  host: Host;
  navigator: Navigator;
  display: Display;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('a screen was rendered outside mountApp');
  return services;
}

export function useTrainer(): Trainer {
  return useServices().trainer;
}

export function useNavigator(): Navigator {
  return useServices().navigator;
}

export function useNavigation(): Navigation {
  const { subscribe, state } = useNavigator();
  return useSyncExternalStore(subscribe, state);
}

export function useTerminalSize(): Size {
  const { onSize, size } = useServices().display;
  return useSyncExternalStore(onSize, size);
}
